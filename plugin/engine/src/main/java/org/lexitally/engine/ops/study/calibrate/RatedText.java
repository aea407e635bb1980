package org.lexitally.engine.ops.study.calibrate;

/**
 * A text of the sample that has a score and a rating.
 *
 * @param name by which the user finds it
 * @param rating the mean of its raters' ratings
 */
record RatedText(String name, double score, double rating, SampledStratum stratum) {}
