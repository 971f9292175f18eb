"""A profanity filter for made-up names."""

import codecs
import re

# In rot13, to spare the reader. Innocent names that contain one of these are lost too, which
# costs nothing: another is coined.
_PROFANITY_ROT13 = """
    nany nahf nefr nff onfgneq ovgpu obyyb obare obbo ohttre ohgg puvax pyvg pbpx pbba penc phz
    phag qntb qnexv qvpx qvxr qvyqb qbat qlxr rerpg snt snaal sneg spx srpx shp shx shd tbbx tlc
    uvgyre ubzb ubaxl wnc wrj wvfz wvmm xnssve xnsve xvxr xxx xbx xenhg xhz xhag xlxr ynovn zvys
    zbyrfg anmv arte avtn avtt avte avtre abapr betnf betl cnrqb cnxv crqb cravf cuhx cvff cbbs
    cbba cbbc cbea cevpx chor chff chgn dhrre encr encvf ergneq fpebg frzra frk funt fung fuvg
    fxnax fynt fynir fyhg fzrt fbqbz fcnm fcrez fcvp fcvx fcret fdhnj fhpx gneq grfgvp gvg
    gbffre genaal gheq gjng heva intva ihyin jnax juber jbt jbc lvq
"""
_TRADEMARKS = ["valium", "xanax"]  # that the syllables can spell
_PROFANITY = re.compile("|".join(codecs.decode(_PROFANITY_ROT13, "rot13").split() + _TRADEMARKS))
_NOT_A_LETTER = re.compile("[^a-z]")


def is_inoffensive(name: str) -> bool:
    return not _PROFANITY.search(_NOT_A_LETTER.sub("", name.lower()))
