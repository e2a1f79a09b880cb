"""Alembic migrations. Every change to a table is a new file in versions/, named in `store.schema.HEAD`."""
