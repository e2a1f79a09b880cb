"""The benchmark: the real server and a bare relay, under the same load."""
