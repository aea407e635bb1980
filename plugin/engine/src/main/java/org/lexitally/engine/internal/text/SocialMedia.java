package org.lexitally.engine.internal.text;

import org.lexitally.engine.api.Settings;
import org.lexitally.engine.text.TextSettings;
import org.lexitally.engine.text.TextSettings.Hashtags;
import org.lexitally.engine.text.TextSettings.Use;

/** What becomes of links, @mentions and #hashtags in texts. What is dropped counts nowhere. */
public record SocialMedia(Use links, Use mentions, Hashtags hashtags) {
    public static final SocialMedia KEEP = new SocialMedia(Use.KEEP, Use.KEEP, Hashtags.KEEP);

    public static SocialMedia of(Settings settings) {
        return new SocialMedia(
                settings.get(TextSettings.LINKS),
                settings.get(TextSettings.MENTIONS),
                settings.get(TextSettings.HASHTAGS));
    }
}
