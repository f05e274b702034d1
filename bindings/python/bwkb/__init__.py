"""The memory of a StarCraft: Brood War bot. Start with open() or open_tournament()."""

from ._api import *  # noqa: F403
from ._native import Error as Error
from ._native import NotFoundError as NotFoundError
from ._tool import import_files as import_files
