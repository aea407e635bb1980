"""Uses the stages from PySpark, in the folder that StagesIT has prepared."""

import sys
import unittest
from pathlib import Path

from pyspark.errors import IllegalArgumentException
from pyspark.ml import Pipeline, PipelineModel
from pyspark.sql import SparkSession

jar, master, cluster_classes = sys.argv[1:]
spark = (
    SparkSession.builder.master(master)
    .config("spark.driver.extraClassPath", cluster_classes)
    .config("spark.jars", jar)
    .config("spark.submit.pyFiles", jar)
    .config("spark.driver.host", "127.0.0.1")
    .config("spark.driver.bindAddress", "127.0.0.1")
    .config("spark.driver.extraJavaOptions", "-XX:+UseSerialGC -XX:TieredStopAtLevel=1")
    .config("spark.ui.enabled", "false")
    .getOrCreate()
)

# Spark has now put the jar on Python's path.
from org.lexitally.spark import CategoryTransformer, SentimentTransformer, StandardizerEstimator, StandardizerModel

check = unittest.TestCase()
posts = spark.read.parquet("python.parquet")

scorer = CategoryTransformer(dictionary="en,nl,pt=builtin:lexitally", textColumn="body")
scorer.transform(posts).write.parquet("python-scores.parquet")
check.assertRegex("\n".join(scorer.warnings()), r"\d+ rows have no text")

Pipeline(stages=[scorer, StandardizerEstimator(group="language")]).save("python-pipeline")
Pipeline.load("python-pipeline").fit(posts).save("python-model")
loaded = PipelineModel.load("python-model")
check.assertEqual(loaded.stages[0].getOrDefault("textColumn"), "body")
check.assertEqual(loaded.stages[0].getOrDefault("by"), [])
check.assertEqual(loaded.stages[1].table().columns[:3], ["Variable", "Group", "n"])
imported = StandardizerModel(apply=Path("norms.csv"))
check.assertEqual(imported.table().count(), loaded.stages[1].table().count())

# "laughs" weighs 2, and "bad" -1.5 times the factor.
one = spark.sql("SELECT 'She laughs. Not bad, the rest' AS text")
sentiment = SentimentTransformer(
    dictionary=[Path("small.csv")], textColumn="text", language="en", negatedNegative=-1, bySentence=False
)
check.assertEqual(sentiment.transform(one).first()["Sentiment"], 3.5)
check.assertEqual(sentiment.transform(one, {sentiment.method: "sum", sentiment.negatedNegative: -0.25}).first()["Sentiment"], 0.5)
counts = CategoryTransformer(
    dictionary=spark.sql("SELECT 'joy' AS Category, explode(array('laugh*', 'the')) AS Entry"),
    stopWords="builtin",
    textColumn="text",
    language="en",
    unit="count",
    categories="joy",
)
check.assertEqual(counts.transform(one).first()["joy"], 1)

with check.assertRaisesRegex(TypeError, "does not take textCol"):
    CategoryTransformer(textCol="body")
with check.assertRaisesRegex(IllegalArgumentException, r"See textColumn"):
    counts.transform(posts)
