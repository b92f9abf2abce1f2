"""Makes blocks of a PDF's lines."""

from paperday.fulltext.document import Block, Document
from paperday.fulltext.limits import PDF_SECONDS, Unusable, refuse_oversized
from paperday.fulltext.pdf.lines import extract, lines_of


def parse_pdf(content: bytes, seconds: float = PDF_SECONDS) -> Document:
    """One block for each page."""
    refuse_oversized(content)
    if b"%PDF-" not in content[:1024]:
        raise Unusable("error_page", "The file is not a PDF.")
    pages, _ = extract(content, seconds)
    texts = (" ".join(line.text for line in lines_of(page, words)) for page, words in enumerate(pages, 1))
    blocks = (Block("paragraph", text.replace("\xad ", ""), page=page) for page, text in enumerate(texts, 1))
    return Document("pdf", "", tuple(blocks))
