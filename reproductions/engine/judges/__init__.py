"""Did a run show the symptom, and if not, what does it prove? `symptoms` has what is particular to each."""
