"""The log, its side tables and the library of catalogues."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "catalog_copies",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("document", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "events",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("epoch", sa.BigInteger, nullable=False),
        sa.Column("stamp", sa.BigInteger, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("seed", sa.LargeBinary, nullable=False),
        sa.Column("join_code", sa.String(16), nullable=False, unique=True),
        sa.Column("practice", sa.Boolean, nullable=False),
        sa.Column("catalog", sa.String(64), sa.ForeignKey("catalog_copies.digest"), nullable=False),
        sa.Column("summary", sa.Text, nullable=False),
    )
    op.create_table(
        "log",
        sa.Column("event", sa.String(32), sa.ForeignKey("events.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("actor", sa.String(16), nullable=False),
        sa.Column("command_id", sa.String(64)),
        sa.Column("facts", sa.Text, nullable=False),
        sa.Column("result", sa.Text),
    )
    op.create_table(
        "credentials",
        sa.Column("token_hash", sa.String(64), primary_key=True),
        sa.Column("event", sa.String(32), sa.ForeignKey("events.id", ondelete="CASCADE"), primary_key=True, index=True),
        sa.Column("actor", sa.String(16), nullable=False),
        sa.Column("revoked", sa.Boolean, nullable=False),
        sa.Column("spent_code", sa.String(64)),
    )
    op.create_table(
        "claims",
        sa.Column("code_hash", sa.String(64), primary_key=True),
        sa.Column("event", sa.String(32), sa.ForeignKey("events.id", ondelete="CASCADE"), nullable=False, index=True),
        sa.Column("actor", sa.String(16), nullable=False),
        sa.Column("replaces", sa.Boolean, nullable=False),
        sa.Column("expires_at", sa.BigInteger),
    )
    op.create_table(
        "preferences",
        sa.Column("name", sa.String(40), primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "catalogs",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("game", sa.String(32), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("pieces", sa.Integer, nullable=False),
        sa.Column("sets", sa.Text, nullable=False),
        sa.Column("updated", sa.BigInteger, nullable=False),
        sa.Column("document", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "pictures",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("media_type", sa.String(32), nullable=False),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
