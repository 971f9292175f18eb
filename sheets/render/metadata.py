"""What a PDF says about itself: its title, the standard that it meets, and its colours."""

from html import escape

from sheets.render.pdf_file import PdfFile
from sheets.support.assets import SRGB_PROFILE

MAKER = "Star Sheets"

_XMP = """\
<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<dc:creator><rdf:Seq><rdf:li>{author}</rdf:li></rdf:Seq></dc:creator>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="r"?>"""


def claim_pdf_ua(file: PdfFile, title: str, author: str) -> dict[str, str]:
    """The entry for the catalog."""
    packet = _XMP.format(title=escape(title), author=escape(author)).encode()
    return {"Metadata": f"{file.add_stream('/Type/Metadata/Subtype/XML', packet)} 0 R"}


def declare_srgb(file: PdfFile) -> dict[str, str]:
    """The entry for the catalog."""
    number = file.add_compressed("/N 3", SRGB_PROFILE.read_bytes())
    intent = "/Type/OutputIntent/S/GTS_PDFA1/OutputConditionIdentifier(sRGB IEC61966-2.1)"
    return {"OutputIntents": f"[<<{intent}/DestOutputProfile {number} 0 R>>]"}
