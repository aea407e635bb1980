package org.lexitally.engine.ops.text.transcript;

/** Which of a transcriber's notes are taken out of the text. */
public enum Notes {
    /** All in square brackets or double parentheses, and the known notes, such as (laughs), in any brackets. */
    BRACKETS,
    /** Only the known notes, for transcripts whose square brackets hold overlapping speech. */
    KNOWN,
    /** All in brackets or parentheses. */
    ALL,
    NONE
}
