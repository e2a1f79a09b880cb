"""A small copy of each picture, for the tiles of a table."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("pictures", sa.Column("thumbnail", sa.LargeBinary))
