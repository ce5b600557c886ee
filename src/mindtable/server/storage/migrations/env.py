"""Alembic's entry point. `database.connect` runs it, inside a transaction of its own."""

from alembic import context

from mindtable.server.storage.schema import metadata

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    render_as_batch=True,
)
with context.begin_transaction():
    context.run_migrations()
