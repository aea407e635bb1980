package org.lexitally.engine.text;

/** What becomes of links, @mentions and #hashtags in texts. What is dropped counts nowhere. */
public record SocialMedia(Use links, Use mentions, Hashtags hashtags) {
    public static final SocialMedia KEEP = new SocialMedia(Use.KEEP, Use.KEEP, Hashtags.KEEP);

    /** The choices for links and mentions. */
    public enum Use {
        KEEP,
        DROP
    }

    /** The choices for hashtags. */
    public enum Hashtags {
        KEEP,
        DROP,
        /** {@code #NoWar} is {@code No War}. */
        WORDS
    }
}
