package org.lexitally.engine.ops.score.sentiment;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.match.MatchScanner;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.negation.CueMatch;
import org.lexitally.engine.internal.negation.CueRole;
import org.lexitally.engine.internal.negation.PhraseNegation;
import org.lexitally.engine.internal.negation.Scopes;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.internal.text.Tokens;

/**
 * The methods {@code sum} and {@code negation}, on the matches of Category Scorer. Where pooled dictionaries match the
 * same words, their weights add up to one match, and a phrase of one beats the words of another.
 */
final class MatchAnalyzer implements Analyzer, MatchScanner.Listener {
    /** Parts that differ by less than this share are equal but for rounding. */
    private static final double ROUNDING = 1e-12;

    private final Scorer scorer;
    private final MatchScanner scanner;
    private final Factors factors;
    private final PhraseNegation negation = new PhraseNegation(1);
    private final List<Match> matches = new ArrayList<>();
    private int count;
    private long offset;
    private Sums sums = new Sums();

    /** The sums of the current sentence, which a contrast or a question mark may still damp. */
    private double positive;

    private double negative;

    /** One match of the portion. The objects are used again. */
    private static final class Match {
        double weight;
        int lead;
        int first;
        int end;
    }

    MatchAnalyzer(Scorer scorer, Factors factors) {
        this.scorer = scorer;
        this.factors = factors;
        scanner = new MatchScanner(scorer, this);
    }

    @Override
    public boolean open(String language) {
        return scanner.open(language);
    }

    @Override
    public TextRules rules(String language) {
        return scorer.rules(language);
    }

    @Override
    public void read(String text, Sums into) {
        sums = into;
        sums.positive = 0;
        sums.negative = 0;
        sums.matches = 0;
        sums.words = scanner.scan(text);
        endSentence();
        double total = sums.positive - sums.negative;
        sums.total = Math.abs(total) <= ROUNDING * sums.positive ? 0 : total;
    }

    @Override
    public void match(double weight, int lead, int first, int end) {
        if (count > 0 && first < matches.get(count - 1).end) {
            // At one place the longest comes first.
            Match last = matches.get(count - 1);
            last.weight += first == last.first && end == last.end ? weight : 0;
            return;
        }
        if (count == matches.size()) {
            matches.add(new Match());
        }
        Match match = matches.get(count++);
        match.weight = weight;
        match.lead = lead;
        match.first = first;
        match.end = end;
    }

    @Override
    public boolean needsScopes() {
        return count > 0 || positive + negative > 0;
    }

    @Override
    public void endPortion(@Nullable Scopes scopes, int first, int end) {
        if (scopes == null) {
            for (int i = 0; i < count; i++) {
                add(matches.get(i).weight);
            }
            endSentence();
        } else {
            weigh(scopes, first, end);
            offset += scopes.tokens().size();
        }
        count = 0;
    }

    private void weigh(Scopes scopes, int first, int end) {
        Tokens tokens = scopes.tokens();
        int next = 0;
        // Before the first match there is nothing to damp.
        for (int token = positive + negative > 0 ? first : matches.get(0).first; token < end; token++) {
            CueMatch cue = scopes.cueAt(token);
            if (cue != null && cue.first() == token && cue.cue().role() == CueRole.CONTRAST) {
                damp(factors.contrast());
            }
            if (next < count && matches.get(next).first == token) {
                Match match = matches.get(next++);
                CueMatch negator = negation.negator(scopes, offset, 0, match.lead, token, match.end);
                if (cue == null || !servesAsCue(scopes, cue, next - 1)) {
                    add(match.weight * factor(scopes, match, negator));
                }
                token = match.end - 1;
            }
            if (!tokens.isWord(token) && (tokens.endsSentence(token) || tokens.sign(token) == '?')) {
                damp(tokens.sign(token) == '?' ? factors.question() : 1);
                endSentence();
            }
        }
    }

    /** The {@code no} of "no problem", the {@code pretty} of "pretty bad" and the {@code kind} of "kind of" are no matches. */
    private boolean servesAsCue(Scopes scopes, CueMatch cue, int index) {
        Match match = matches.get(index);
        if (match.end > cue.end() || cue.cue().role().endsClause()) {
            return false;
        }
        if (cue.cue().role().negates() && !cue.isWithin(match.first, match.end)) {
            return false;
        }
        if (!cue.cue().role().negates() && match.end - match.first < cue.end() - cue.first()) {
            return true;
        }
        return (index + 1 < count && reaches(scopes, cue, matches.get(index + 1)))
                || (index > 0 && reaches(scopes, cue, matches.get(index - 1)));
    }

    private static boolean reaches(Scopes scopes, CueMatch cue, Match match) {
        return cue.equals(scopes.negator(match.first))
                || cue.equals(scopes.degree(match.first))
                || cue.equals(scopes.modal(match.first));
    }

    private double factor(Scopes scopes, Match match, @Nullable CueMatch negator) {
        double factor = 1;
        CueMatch degree = scopes.degree(match.first);
        if (degree != null && !degree.isWithin(match.lead, match.end)) {
            factor = degree.cue().factor();
            // "Not very good" is milder than "not good", and "really not good" is stronger.
            factor = negator != null && negator.first() < degree.first() ? Math.min(factor, 1 / factor) : factor;
        }
        if (negator != null) {
            factor *=
                    negator.cue().factor() * (match.weight > 0 ? factors.negatedPositive() : factors.negatedNegative());
        }
        CueMatch modal = scopes.modal(match.first);
        return modal == null || modal.isWithin(match.lead, match.end)
                ? factor
                : factor * factors.modal() * modal.cue().factor();
    }

    private void add(double weight) {
        positive += Math.max(weight, 0);
        negative += Math.max(-weight, 0);
        sums.matches++;
    }

    private void damp(double factor) {
        positive *= factor;
        negative *= factor;
    }

    private void endSentence() {
        sums.positive += positive;
        sums.negative += negative;
        positive = 0;
        negative = 0;
    }
}
