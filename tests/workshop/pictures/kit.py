"""Pictures as cameras and editors save them. The four quarters differ, so that a turn or a crop shows."""

from io import BytesIO

from PIL import ExifTags, Image

RED, GREEN, BLUE, YELLOW = (220, 30, 30), (30, 180, 30), (30, 30, 220), (230, 220, 40)
UPRIGHT = [RED, GREEN, BLUE, YELLOW]


def quartered(width=200, height=100):
    image = Image.new("RGB", (2, 2))
    image.putdata(UPRIGHT)
    return image.resize((width, height), Image.Resampling.NEAREST)


def file_of(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def plain(shade):
    """Each shade makes another picture."""
    return file_of(Image.new("RGB", (40 + shade, 40), (shade, 90, 200)))


def camera_exif(orientation=1):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = orientation, "Telltale"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (51.0, 30.0, 12.0)
    return exif


def quarters(file):
    """The colors in the middle of the four quarters, each as the nearest of ours, or None if it is far from all."""
    image = Image.open(BytesIO(file)).convert("RGB")
    seen = [image.getpixel((image.width * x // 4, image.height * y // 4)) for y in (1, 3) for x in (1, 3)]
    return [
        next((color for color in UPRIGHT if all(abs(a - b) < 25 for a, b in zip(color, pixel, strict=True))), None)
        for pixel in seen
    ]


def size_of(file):
    return Image.open(BytesIO(file)).size
