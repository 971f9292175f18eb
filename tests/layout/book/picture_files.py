"""Pictures in the many forms that their files take, with the colours that each should show."""

from PIL import Image as Pillow
from PIL import ImageCms

from tests.layout.book.pages import image_file

RED, BLUE, WHITE, BLACK, GREY = (200, 0, 0), (0, 0, 200), (255,) * 3, (0,) * 3, (128,) * 3


def flag(mode="RGB", field=BLUE, corner=RED):
    """Twice as wide as it is tall, with another colour in its top left quarter."""
    image = Pillow.new(mode, (200, 100), field)
    image.paste(Pillow.new(mode, (100, 50), corner))
    return image


def sideways_jpeg():
    exif = Pillow.Exif()
    exif[0x0112] = 6  # as a phone says that it was held upright
    return image_file(flag().rotate(90, expand=True), "JPEG", exif=exif)


def palette_png():
    image = flag("P", 0, 1)
    image.putpalette([*BLUE, *RED])
    return image_file(image, transparency=0)


def with_red_and_blue_swapped():
    """Its profile swaps them back."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    return image_file(flag("RGB", RED, BLUE), icc_profile=swapped)


FILES = {
    "profile": (with_red_and_blue_swapped, RED, BLUE),
    "broken profile": (lambda: image_file(flag(), icc_profile=b"nonsense"), RED, BLUE),
    "broken exif": (lambda: image_file(flag(), "JPEG", exif=b"Exif\0\0nonsense"), RED, BLUE),
    "png": (lambda: image_file(flag()), RED, BLUE),
    "jpeg": (lambda: image_file(flag(), "JPEG"), RED, BLUE),
    "alpha": (lambda: image_file(flag("RGBA", (0, 0, 0, 0))), RED, WHITE),
    "palette": (palette_png, RED, WHITE),
    "one bit": (lambda: image_file(flag("1", 1, 0)), BLACK, WHITE),
    "16 bits": (lambda: image_file(flag("I;16", 0x8000, 0)), BLACK, GREY),
    "cmyk": (lambda: image_file(flag().convert("CMYK"), "JPEG"), RED, BLUE),
    "sideways": (sideways_jpeg, RED, BLUE),
}
