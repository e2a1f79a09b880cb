"""Runs inside the transaction that `store.schema.migrate` holds, so a migration lands whole or not at all."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
context.run_migrations()
