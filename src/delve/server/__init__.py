"""The server puts tables and the workshop on HTTP and WebSockets."""
