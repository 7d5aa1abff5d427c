import random
import shutil
import subprocess
from io import BytesIO
from zipfile import ZipFile

import docx
import pytest
from redlines.scripted import deleted, field, heading, inserted, paragraph, run, table, word

from pursuant.documents.document import Source
from pursuant.documents.reading import read_document
from pursuant.redlines.edits import TextChange
from pursuant.redlines.splices import accepted, in_order, splices_of
from pursuant.redlines.word.revisions import rejected
from pursuant.redlines.word.tracking import MarginComment, TrackedFile

WORDS = "vendor shall keep every record safe within thirty days unless client’s fees are paid in full and on time"
LOOKS = ["", "", "<w:b/>", "<w:i/>", '<w:sz w:val="30"/>']
REJECT_ALL = """<?xml version="1.0" encoding="UTF-8"?>
<script:module xmlns:script="http://openoffice.org/2000/script" script:name="Module1" script:language="StarBasic">
Sub RejectAll(folder)
  Dim options(0) As New com.sun.star.beans.PropertyValue
  For Each stem In Array("original", "redline")
    options(0).Name = "Hidden" : options(0).Value = True
    file = StarDesktop.loadComponentFromURL(ConvertToURL(folder + "/" + stem + ".docx"), "_blank", 0, options())
    helper = createUnoService("com.sun.star.frame.DispatchHelper")
    helper.executeDispatch(file.CurrentController.Frame, ".uno:RejectAllTrackedChanges", "", 0, Array())
    options(0).Name = "FilterName" : options(0).Value = "Text"
    file.storeToURL(ConvertToURL(folder + "/" + stem + ".txt"), options())
    file.close(True)
  Next
  StarDesktop.terminate()
End Sub
</script:module>"""


def sentence(rng):
    return " ".join(rng.choices(WORDS.split(), k=rng.randint(8, 14))).capitalize() + "."


def random_paragraph(rng, number):
    """Runs break in the middle of words, and fields, links and the other party's changes stand between them."""
    text = " ".join(sentence(rng) for _ in range(rng.randint(1, 3)))
    cuts = sorted(rng.sample(range(1, len(text)), 4))
    parts = [run(text[start:end], rng.choice(LOOKS)) for start, end in zip([0, *cuts], [*cuts, None], strict=True)]
    link = f'<w:hyperlink w:anchor="a">{run(" linked words ")}</w:hyperlink>'
    extras = [field(" 4 "), inserted(" their words "), deleted("gone"), link, "<w:r><w:tab/></w:r>", "", "", ""]
    parts.insert(rng.randint(1, 4), rng.choice(extras) or run(""))
    label = rng.choice([f"<w:r><w:t>1.{number}</w:t><w:tab/></w:r>", "", None])
    return paragraph(*filter(None, [label, *parts]), style="ListNumber" if label is None else "")


def random_redline(seed, size):
    rng = random.Random(seed)
    blocks = [random_paragraph(rng, number) for number in range(1, size)]
    blocks.insert(rng.randint(1, size - 1), table([sentence(rng), sentence(rng)], [sentence(rng), sentence(rng)]))
    source = word(heading("Terms"), *blocks)
    document = read_document(source)
    tracked, splices = TrackedFile(source, document), []
    for passage in rng.sample(document.passages[1:], len(document.passages) // 2):
        words, block = passage.quote.split(" "), document.blocks[passage.block]
        at = rng.randrange(len(words))
        words[at : at + rng.randint(0, 3)] = rng.choices(["48", "hours,", "not"], k=rng.randint(0, 2))
        is_alone = passage.start == block.start or passage.end < block.end
        new = rng.choice(
            [" ".join(words), sentence(rng), f"{passage.quote} {sentence(rng)}", "" if is_alone else "No."]
        )
        change = TextChange(file=source.name, start=passage.start, old=passage.quote, new=new)
        if block.kind != "row" and rng.random() < 0.3:
            change = TextChange(file=source.name, start=block.end, new=sentence(rng), like=block.start)
        if not any(map(tracked.problem, splices_of(change))):
            splices += splices_of(change)
    splices = in_order(document, splices)
    comments = [MarginComment("Why.", each.start, (each,)) for each in splices[::3]]
    return source, document, splices, Source(source.name, tracked.write(splices, comments, "Us"))


def without_numbers(document):
    return [each.text for each in document.passages if each.text]


@pytest.mark.parametrize("seed", range(25))
def test_rejecting_gives_the_original_and_accepting_gives_what_was_judged(seed):
    source, document, splices, written = random_redline(seed, 8)
    assert splices
    assert read_document(rejected(written, lambda stamp: stamp.author == "Us")).text == document.text
    assert " ".join(without_numbers(read_document(written))) == " ".join(without_numbers(accepted(document, splices)))
    before, after = (ZipFile(BytesIO(each.data)).read("word/document.xml") for each in (source, written))
    for kept in (b'w:author="Vendor"', b"<w:fldChar", b"<w:hyperlink"):
        assert before.count(kept) == after.count(kept)


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_rejecting_in_libreoffice_gives_the_original(tmp_path):
    source, _, _, written = random_redline(1, 60)
    (tmp_path / "original.docx").write_bytes(source.data)
    (tmp_path / "redline.docx").write_bytes(written.data)
    office = ["soffice", "--headless", f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"]
    subprocess.run([*office, "--terminate_after_init"], check=True, timeout=300)
    (tmp_path / "profile/user/basic/Standard/Module1.xba").write_text(REJECT_ALL)
    subprocess.run([*office, f'macro:///Standard.Module1.RejectAll("{tmp_path}")'], check=True, timeout=300)
    original, redline = ((tmp_path / f"{stem}.txt").read_bytes().splitlines() for stem in ("original", "redline"))
    assert len(original) > 60
    assert redline == original


def changed(source, old, new):
    document = read_document(source)
    change = TextChange(file=source.name, start=document.text.index(old), old=old, new=new)
    return TrackedFile(source, document), splices_of(change)


def test_only_the_words_that_differ_are_tracked_and_they_keep_their_look():
    source = word(paragraph("We report within ", run("thirty days", "<w:b/>"), " of a breach."))
    tracked, splices = changed(
        source, "We report within thirty days of a breach.", "We report within two days of a breach."
    )
    body = docx.Document(BytesIO(tracked.write(splices, [], "Us"))).element.body
    assert body.xpath(".//w:del//w:delText/text()") == ["thirty"]
    assert body.xpath(".//w:ins/w:r[w:rPr/w:b]/w:t/text()") == ["two"]


@pytest.mark.parametrize(
    ("middle", "cause"),
    [
        (field("30 days"), "field"),
        (inserted("30 days"), "another tracked change"),
        (run("30 ") + run("secret ", "<w:vanish/>") + run("days"), "hidden"),
    ],
)
def test_unsafe_places_are_named(middle, cause):
    tracked, (splice,) = changed(word(paragraph("We report within ", middle, " at most.")), "30 days", "48 hours")
    assert cause in tracked.problem(splice)


def test_words_that_two_edits_add_at_one_place_are_written_once():
    old = "We may end the service."
    document = read_document(word(old))
    wordings = ["We may end the service on notice.", "We may end the service on notice, and will refund the fees."]
    changes = [TextChange(file=document.name, clause="", start=0, old=old, new=new) for new in wordings]
    splices = in_order(document, [splice for change in changes for splice in splices_of(change)])
    assert accepted(document, splices).text.strip() == wordings[1]
