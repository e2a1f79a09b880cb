"""Programs that play through the public protocol alone: HTTP and websockets."""
