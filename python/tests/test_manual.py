import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_manuals_samples_run():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    samples = [code for page in pages for code in re.findall(r"^```python\n(.*?)^```", page.read_text(), re.M | re.S)]
    assert samples
    for code in samples:
        exec(code, {})
