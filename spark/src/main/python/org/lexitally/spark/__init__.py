"""Lexitally's stages for PySpark. Each wraps the Java stage of its name, and takes its params from it.

PySpark finds a loaded stage's Python class under the name of its Java class, hence this package's name.
"""

import os

from py4j.java_collections import JavaArray
from pyspark import SparkContext
from pyspark.ml.param import TypeConverters
from pyspark.ml.util import JavaMLReadable, JavaMLWritable
from pyspark.ml.wrapper import JavaEstimator, JavaModel, JavaParams, JavaTransformer
from pyspark.sql import DataFrame

__all__ = ["CategoryTransformer", "SentimentTransformer", "StandardizerEstimator", "StandardizerModel"]

_CONVERTERS = {
    "BooleanParam": TypeConverters.toBoolean,
    "IntParam": TypeConverters.toInt,
    "DoubleParam": TypeConverters.toFloat,
    "StringArrayParam": lambda names: TypeConverters.toListString([names] if isinstance(names, str) else names),
    "Param": TypeConverters.toString,
}


class _Stage(JavaParams, JavaMLReadable, JavaMLWritable):
    def _wrap(self, java_stage, arguments):
        self._java_obj = java_stage or self._new_java_obj(f"{__name__}.{type(self).__name__}", self.uid)
        self._create_params_from_java()
        for param in self._java_obj.params():
            self.getParam(param.name()).typeConverter = _CONVERTERS[param.getClass().getSimpleName()]
        self._resetUid(self._java_obj.uid())
        self._transfer_params_from_java()
        self.setParams(**arguments)

    def _transfer_params_from_java(self):
        """PySpark would leave a default that is a list as Java's array."""
        super()._transfer_params_from_java()
        for param, value in self._defaultParamMap.items():
            if isinstance(value, JavaArray):
                self._defaultParamMap[param] = list(value)

    def setParams(self, **arguments):
        """Sets params, and reads inputs such as the dictionary: from one source, a list of them or a DataFrame."""
        for name, value in arguments.items():
            if self.hasParam(name):
                self._set(**{name: value})
            else:
                self._read(name, value)
        return self

    def _read(self, name, sources):
        java_input = self._java_obj.input(name) if isinstance(self, JavaTransformer) else None
        if java_input is None:
            known = ", ".join(param.name for param in self.params)
            raise TypeError(f"{type(self).__name__} does not take {name}. Its params are {known}.")
        if isinstance(sources, DataFrame):
            table = sources._jdf
        else:
            names = [sources] if isinstance(sources, (str, os.PathLike)) else sources
            strings = SparkContext._gateway.jvm.java.lang.String
            table = self._new_java_array([os.fspath(each) for each in names], strings)
        getattr(self._java_obj, "with")(java_input, table)
        # Naming the built-in stop words sets a param.
        if name == "stopWords" and self._java_obj.isSet(self._java_obj.getParam("builtinStopWords")):
            self._set(builtinStopWords=self._java_obj.getOrDefault(self._java_obj.getParam("builtinStopWords")))

    def warnings(self):
        """The warnings of the last fit, or of the last transform once an action has computed all its rows."""
        return list(self._java_obj.warnings())


class CategoryTransformer(JavaTransformer, _Stage):
    """Category Scorer: CategoryTransformer(dictionary="builtin:lexitally", textColumn="text", language="en")."""

    def __init__(self, **arguments):
        super().__init__()
        self._wrap(None, arguments)


class SentimentTransformer(JavaTransformer, _Stage):
    """Sentiment Scorer: SentimentTransformer(dictionary="builtin:lexitally", textColumn="text", language="en")."""

    def __init__(self, **arguments):
        super().__init__()
        self._wrap(None, arguments)


class StandardizerEstimator(JavaEstimator, _Stage):
    """Finds each score's mean and SD in each group: StandardizerEstimator(group="language")."""

    def __init__(self, **arguments):
        super().__init__()
        self._wrap(None, arguments)

    def _create_model(self, java_model):
        return StandardizerModel(java_model)


class StandardizerModel(JavaModel, _Stage):
    """Standardizes with a fitted table, or with one from the node or the command: StandardizerModel(apply="norms.csv")."""

    def __init__(self, java_model=None, **arguments):
        super().__init__()
        self._wrap(java_model, arguments)

    def table(self):
        """The standardizer table, as a DataFrame."""
        return self._call_java("table")

    def writeTable(self, file):
        """Writes the standardizer table as a new CSV file, which the command and the node can apply."""
        self._java_obj.writeTable(os.fspath(file))
