"""The chips around the ESP32. They decode their bus, and fail where a real one would."""
