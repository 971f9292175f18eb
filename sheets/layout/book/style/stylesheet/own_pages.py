"""The referee's own chapters."""

from sheets.layout.book.style.properties import Style, StyleSet

IMAGE_PIXEL = 0.75  # 96 to the inch, unless the image has to shrink
IMAGE_HEIGHT_SHARE = 0.75  # the most of a page that it may take

OWN_PAGES = StyleSet(blocks={"image": Style(margin_top=6)})
