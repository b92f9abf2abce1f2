"""Everything that paperday asks of arXiv and Hugging Face."""

from paperday.sources.arxiv import Arxiv
from paperday.sources.feed import Feed
from paperday.sources.listing import Listing
from paperday.sources.oai import Harvest

__all__ = ["Arxiv", "Feed", "Harvest", "Listing"]
