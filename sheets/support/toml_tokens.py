"""Patterns for looking through TOML without parsing it. Compile them with `re.DOTALL`."""

import re

STRING = "|".join(
    (
        r'"""(?:[^"\\]++|\\.|"{1,2}+(?!"))*+"{3,5}',
        r"'''(?:[^']++|'{1,2}+(?!'))*+'{3,5}",
        r'"(?:[^"\\]++|\\.)*+"',
        r"'[^']*+'",
    )
)
COMMENT = r"#[^\r\n]*+"
TEXT_OR_COMMENT = re.compile(f"{STRING}|{COMMENT}", re.DOTALL)
