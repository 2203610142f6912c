"""Each symptom is one module here, named as its kind: what identifies it, the steps that show it, and its judge."""

from reproductions.engine.judges.base import Judge
from reproductions.engine.model.claim import SymptomKind
from reproductions.engine.model.subclasses import subclasses_in

SYMPTOMS = {SymptomKind(it.__module__.rpartition(".")[2]): it for it in subclasses_in(__name__, Judge)}
