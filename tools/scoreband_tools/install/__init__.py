"""The steps of `scoreband install`."""
