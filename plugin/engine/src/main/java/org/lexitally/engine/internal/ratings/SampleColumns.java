package org.lexitally.engine.internal.ratings;

/** The columns of a validation sample's sheets and key. Users' files hold these names, so they never change. */
public final class SampleColumns {
    public static final String RATER = "Rater";
    public static final String ITEM = "Item";
    public static final String TEXT = "Text";
    public static final String RATING = "Rating";
    public static final String STRATUM = "Stratum";
    public static final String WEIGHT = "Sampling Weight";

    private SampleColumns() {}
}
