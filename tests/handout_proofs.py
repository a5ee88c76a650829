"""Make a PDF to hand out, and read the packet back."""

from io import BytesIO
from pathlib import Path

import pikepdf
from pikepdf import Array, Dictionary, Name
from PIL import Image, ImageChops, ImageFilter, ImageOps
from proofs import MM, document, texts

SAMPLES = Path(__file__).parent / "handouts"
WHITE, BLACK, RED, BLUE = (255, 255, 255), (0, 0, 0), (255, 0, 0), (0, 0, 255)
SECRET = "BT /H 20 Tf 50 200 Td (SECRET) Tj ET "
SHOWN = "BT /H 20 Tf 50 400 Td (shown) Tj ET "
HIDDEN = f"/OC /Off BDC {SECRET} EMC "
RAMP = "/Function<</FunctionType 2/Domain[0 1]/C0[1 0 0]/C1[0 1 1]/N 1>>"
GRADIENT = f"<</ShadingType 2/ColorSpace/DeviceRGB/Coords[0 0 400 0]{RAMP}>>"
SPOT = "[/Separation/Blood/DeviceRGB<</FunctionType 2/Domain[0 1]/C0[1 1 1]/C1[1 0 0]/N 1>>]"
TWO = bytes([*RED, 0, 200, 0])
TYPE3 = (
    "<</Type/Font/Subtype/Type3/FontBBox[0 0 1 1]/FontMatrix[1 0 0 1 0 0]/FirstChar 97/LastChar 97/Widths[1]"
    "/Encoding<</Differences[97/a]>>>>"
)


def parsed(text):
    return pikepdf.Object.parse(text.encode("latin-1"))


class Source:
    """A PDF of one page, 400 by 500 points, with a layer that is /On and one that is /Off."""

    def __init__(self, content=""):
        self.pdf = pikepdf.new()
        self.page = self.pdf.add_blank_page(page_size=(400, 500)).obj
        self.on, self.off = (self.pdf.make_indirect(Dictionary(Type=Name.OCG, Name=n)) for n in ("On", "SECRET"))
        self.pdf.Root.OCProperties = Dictionary(OCGs=[self.on, self.off], D=Dictionary(OFF=[self.off]))
        self.resources = self.page.Resources = self.pdf.make_indirect(
            parsed("<</Font<</H<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>")
        )
        self.resources.Properties = Dictionary(On=self.on, Off=self.off)
        self.page.Annots = Array()
        self.draw(content)

    def draw(self, content):
        self.page.Contents = self.stream(content)
        return self

    def stream(self, content, entries="", **more):
        data = content.encode("latin-1") if isinstance(content, str) else content
        return self.pdf.make_stream(
            data, {**dict(parsed(f"<<{entries}>>").items()), **dict(Dictionary(**more).items())}
        )

    def form(self, content, entries="/BBox[0 0 400 500]", **more):
        return self.stream(content, f"/Subtype/Form{entries}", Resources=self.resources, **more)

    def image(self, pixels=b"SECRET", space="/DeviceRGB", **more):
        return self.stream(pixels, f"/Subtype/Image/Width 2/Height 1/BitsPerComponent 8/ColorSpace{space}", **more)

    def tile(self, content, paint=1):
        entries = f"/PatternType 1/PaintType {paint}/TilingType 1/BBox[0 0 400 500]/XStep 400/YStep 500"
        return self.stream(content, entries, Resources=self.resources)

    def add(self, kind, **named):
        for key, value in named.items():
            section = self.resources[f"/{kind}"] = self.resources.get(f"/{kind}", Dictionary())
            section[f"/{key}"] = parsed(value) if isinstance(value, str) else value
        return self

    def note(self, entries, **more):
        annotation = Dictionary(F=4, Rect=[100, 100, 300, 200])
        for key, value in [*parsed(f"<<{entries}>>").items(), *Dictionary(**more).items()]:
            annotation[key] = value
        self.page.Annots.append(self.pdf.make_indirect(annotation))
        return self

    def field(self, entries, stale=False, **more):
        self.note(f"/Subtype/Widget/T(a){entries}", **more)
        self.pdf.Root.AcroForm = Dictionary(Fields=self.page.Annots, DA="/H 14 Tf 0 g", NeedAppearances=stale)
        return self

    def save(self, name="a.pdf", **options):
        self.pdf.save(name, **options)
        return name


def drawn_font(source, glyph):
    font = parsed(TYPE3)
    font.CharProcs, font.Resources = Dictionary(a=source.stream(glyph)), source.resources
    return source.add("Font", T=source.pdf.make_indirect(font))


def mask(source, content):
    group = source.form(content, "/BBox[0 0 400 500]/Group<</S/Transparency/CS/DeviceGray>>")
    return source.add("ExtGState", M=Dictionary(SMask=Dictionary(S=Name.Luminosity, G=group)))


class Printed:
    """A packet's paper, read back."""

    def __init__(self, folder, said):
        self.said = " ".join(said.split())
        self.folder, self.data = folder, (folder / "paper.pdf").read_bytes()
        self.pages = document(self.data)
        self.text = " ".join(texts(self.data))

    def holds(self, word):
        """Anywhere in any of the packet's PDFs, used or not."""
        for path in [self.folder / "paper.pdf", *self.folder.glob("tables/*.pdf")]:
            with pikepdf.open(path) as pdf:
                for item in pdf.objects:
                    if isinstance(item, pikepdf.Stream):
                        data = item.stream_dict.unparse()
                        data += b"" if item.get("/Filter") == "/DCTDecode" else item.read_bytes()
                    else:
                        data = item.unparse(resolved=True) if isinstance(item, pikepdf.Object) else b""
                    if word.encode() in data or word.encode().hex().encode() in data:
                        return True
        return word in self.text

    def images(self):
        with pikepdf.open(BytesIO(self.data)) as pdf:
            streams = [item for item in pdf.objects if isinstance(item, pikepdf.Stream)]
            return [(each.Width, each.Height, str(each.ColorSpace)) for each in streams if "/Width" in each]

    def picture(self, size=(400, 500), page=0):
        """The handout alone, given its shape on the paper."""
        width, height = self.pages[page].get_size()
        room = width - 14 * MM, height - 19 * MM
        scale = min(room[0] / size[0], room[1] / size[1])
        left, top = 7 * MM + (room[0] - size[0] * scale) / 2, 7 * MM + (room[1] - size[1] * scale) / 2
        box = [2 * edge for edge in (left, top, left + size[0] * scale, top + size[1] * scale)]
        return self.pages[page].render(scale=2).to_pil().convert("RGB").resize(size, Image.Resampling.BOX, box)

    def at(self, x, y):
        """The colour at a point of a Source's page."""
        return self.picture().getpixel((x, 500 - y))


def near(colour, wanted, within=12):
    return all(abs(a - b) <= within for a, b in zip(colour, wanted, strict=True))


def alike(one, other, within=40):
    blurred = [picture.convert("RGB").filter(ImageFilter.GaussianBlur(3)) for picture in (one, other)]
    difference = ImageOps.crop(ImageChops.difference(*blurred), 6)
    return max(most for _, most in difference.getextrema()) <= within


def is_grey(picture):
    red, green, blue = picture.split()
    return max(ImageChops.difference(red, other).getextrema()[1] for other in (green, blue)) <= 1


def viewed(name):
    return document(Path(name).read_bytes())[0].render().to_pil()


def event(*names):
    Path("e.yaml").write_text(
        f"format: 1\nseed: s\nsides: 1\nparts: [handouts]\ntables:\n  - players: 1\n    handouts: [{', '.join(names)}]"
    )
    return "packet", "e.yaml"
