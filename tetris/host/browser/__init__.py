"""The host for a web page. Its other half is the JavaScript in bridge/."""
