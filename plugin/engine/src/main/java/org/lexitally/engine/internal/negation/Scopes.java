package org.lexitally.engine.internal.negation;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.text.Tokens;

/**
 * Which cues reach which tokens, in one portion of a text. A cue's scope is the words that it reaches. No scope leaves its clause, and each ends at the next cue of
 * its own kind, so the work is linear. Only words are in a scope: nothing negates an emoticon. For one thread.
 */
public final class Scopes {
    /** A cue ends its clause if at most this many pronouns and particles follow it. */
    private static final int MOST_TRAILING = 6;

    private static final int CUE = 0;
    private static final int NEGATOR = 1;
    private static final int DEGREE = 2;
    private static final int MODAL = 3;
    private static final int FIELDS = 4;

    private final Tokens tokens;
    private final IntPredicate isNegator;
    private CueMatch[] found = new CueMatch[16];
    private int count;
    private int size;

    /** For each token, the cue that it is part of and the one of each kind that reaches it. Cues count from 1, and 0 is none. */
    private int[] fields = new int[0];

    /** The predicate tells whether a token is a negator by itself. */
    public Scopes(Tokens tokens, IntPredicate isNegator) {
        this.tokens = tokens;
        this.isNegator = isNegator;
    }

    /** Starts on the portion that the tokens now hold. */
    public void clear() {
        if (fields.length < FIELDS * tokens.size()) {
            fields = new int[2 * FIELDS * tokens.size()];
        } else if (count > 0) {
            Arrays.fill(fields, 0, FIELDS * size, 0);
        }
        count = 0;
        size = tokens.size();
    }

    /** Adds the next cue from the left. Without a gap, both of its bounds are {@code end}. */
    public void add(Cue cue, int first, int gapStart, int gapEnd, int end) {
        if (count == found.length) {
            found = Arrays.copyOf(found, 2 * count);
        }
        if (found[count] == null) {
            found[count] = new CueMatch(cue);
        }
        CueMatch place = found[count++];
        place.cue = cue;
        place.first = first;
        place.gapStart = gapStart;
        place.gapEnd = gapEnd;
        place.end = end;
        place.key = gapEnd < end ? gapEnd : first;
        place.keyIsNegator = false;
        place.undone = false;
        for (int token = first; token < end; token++) {
            fields[FIELDS * token + CUE] = count;
        }
    }

    /** Works out the scopes, once all cues are added. */
    public void resolve() {
        for (int number = 1; number <= count; number++) {
            CueMatch place = found[number - 1];
            int kind = kind(place.cue.role());
            if (kind == NEGATOR) {
                reachInside(place, number);
            }
            if (kind != CUE && !place.undone) {
                reachForward(place, number, kind);
                reachBack(place, number, kind);
            }
        }
    }

    public Tokens tokens() {
        return tokens;
    }

    /** The cue that this token is part of. The words in a gap are part of none. */
    public @Nullable CueMatch cueAt(int token) {
        CueMatch place = get(token, CUE);
        return place != null && token >= place.gapStart && token < place.gapEnd ? null : place;
    }

    public @Nullable CueMatch negator(int token) {
        return get(token, NEGATOR);
    }

    /** The nearest intensifier or downtoner that reaches this token. */
    public @Nullable CueMatch degree(int token) {
        return get(token, DEGREE);
    }

    public @Nullable CueMatch modal(int token) {
        return get(token, MODAL);
    }

    /** Whether this token is a sign that no scope crosses. Quotes, apostrophes and the hyphens in words are crossed. */
    public boolean isBoundary(int token) {
        if (tokens.isWord(token)) {
            return false;
        }
        char sign = tokens.sign(token);
        if (sign == '-') {
            return !tokens.isAttached(token) || token + 1 == tokens.size() || !tokens.isAttached(token + 1);
        }
        return "'\"“”„«»‹›`´*_/$€£%".indexOf(sign) < 0;
    }

    private @Nullable CueMatch get(int token, int field) {
        int number = fields[FIELDS * token + field];
        return number == 0 ? null : found[number - 1];
    }

    private static int kind(CueRole role) {
        return role.negates() ? NEGATOR : role.grades() ? DEGREE : role == CueRole.MODAL ? MODAL : CUE;
    }

    /** A negator of several words negates those that are not negators: the gap, or the {@code doubt} of "no doubt". */
    private void reachInside(CueMatch place, int number) {
        for (int token = place.first; token < place.end; token++) {
            if (isNegator.test(token)) {
                place.key = token;
                place.keyIsNegator = true;
            } else if (token > place.first && token < place.gapEnd && tokens.isWord(token) && !place.undone) {
                fields[FIELDS * token + NEGATOR] = number;
            }
        }
    }

    private boolean stops(int token, @Nullable CueMatch other) {
        return other == null ? isBoundary(token) : other.cue.role().endsClause();
    }

    private void reachForward(CueMatch place, int number, int kind) {
        boolean adjoining = kind == NEGATOR;
        int left = place.cue.after();
        for (int token = place.end; token < tokens.size() && left > 0; token++) {
            CueMatch other = get(token, CUE);
            if (stops(token, other) || tokens.opensParagraph(token)) {
                return;
            }
            int otherKind = other == null ? CUE : kind(other.cue.role());
            if (other != null && otherKind == kind) {
                other.undone = adjoining && other.cue.role() == CueRole.NEGATOR;
                // In "super mega fun" and "so super", the second cue may be the match.
                if (kind == DEGREE) {
                    fields[FIELDS * token + kind] = number;
                }
                return;
            }
            if (tokens.isWord(token)) {
                fields[FIELDS * token + kind] = number;
                left -= otherKind == NEGATOR || otherKind == DEGREE ? 0 : 1;
                adjoining &= other != null && other.cue.role().isSlight();
            }
        }
    }

    /**
     * A cue that ends its clause reaches back through it: "Gut ist das nicht". Elsewhere a negator reaches only the
     * nearest word that is no filler, which is its verb: "Ik hou er niet van".
     */
    private void reachBack(CueMatch place, int number, int kind) {
        int left = place.cue.before();
        boolean last = left > 0 && endsItsClause(place);
        left = last ? left : kind == NEGATOR ? Math.min(left, 1) : 0;
        for (int token = place.first - 1; token >= 0 && left > 0; token--) {
            CueMatch other = get(token, CUE);
            if (stops(token, other)
                    || tokens.opensParagraph(token + 1)
                    || (other != null && kind(other.cue.role()) == kind)) {
                return;
            }
            boolean slight = other != null && other.cue.role().isSlight();
            if (!tokens.isWord(token) || (slight && !(last && kind(token) == DEGREE))) {
                continue;
            }
            left -= slight || (kind != NEGATOR && kind(token) == NEGATOR && cueAt(token) != null) ? 0 : 1;
            if (fields[FIELDS * token + kind] == 0 && !isInNounPhrase(token, last)) {
                fields[FIELDS * token + kind] = number;
            }
        }
    }

    private int kind(int token) {
        CueMatch place = get(token, CUE);
        return place == null ? CUE : kind(place.cue.role());
    }

    private boolean endsItsClause(CueMatch place) {
        for (int token = place.end; token < tokens.size(); token++) {
            CueMatch other = get(token, CUE);
            if (stops(token, other) || tokens.opensParagraph(token)) {
                return true;
            }
            boolean content =
                    other == null ? tokens.isWord(token) : !other.cue.role().isSlight();
            if (content || token - place.end == MOST_TRAILING) {
                return false;
            }
        }
        return true;
    }

    /** As in "der schöne Film läuft nicht". An article that opens its clause may be a pronoun: "das hilft mir nicht". */
    private boolean isInNounPhrase(int token, boolean cueIsLast) {
        int article = token > 0 && kind(token - 1) == DEGREE ? token - 2 : token - 1;
        CueMatch before = article < 0 ? null : get(article, CUE);
        if (before == null || before.cue.role() != CueRole.ARTICLE) {
            return false;
        }
        boolean opensClause = article == 0 || stops(article - 1, get(article - 1, CUE));
        return get(token + 1, CUE) == null || !(cueIsLast || opensClause);
    }
}
