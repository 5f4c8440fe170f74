"""The chips around the ESP32. They decode the bytes on their bus, and fail where a real one would."""
