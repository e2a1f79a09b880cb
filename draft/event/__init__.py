"""An event's life, which ties boxes, pods, armies and rounds together, and what each role may see of it."""
