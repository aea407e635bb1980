"""Prints the seconds that the reference VADER takes for the lines of a file, and then its compound for each line."""
import sys
import time

sys.path.insert(0, sys.argv[1])
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

judge = SentimentIntensityAnalyzer()
with open(sys.argv[2], encoding="utf-8", newline="\n") as file:
    texts = [line[:-1] for line in file]
times = []
for run in range(3):
    start = time.process_time()
    compounds = [judge.polarity_scores(text)["compound"] for text in texts]
    times.append(time.process_time() - start)
print(sorted(times)[1], *compounds, sep="\n")
