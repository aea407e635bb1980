package org.lexitally.engine.internal.ratings;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.lexitally.engine.internal.text.Folding;

/** Tells names that were typed in different cases, such as Ann and ann, from generated ids, such as aX3b and Ax3B. */
final class CaseVariants {
    /** Neither in small letters, nor in capitals, nor with capitals only at the start of words. */
    private static final Pattern MIXED = Pattern.compile("^(?=.*\\p{Ll}).*[\\p{L}\\p{N}]\\p{Lu}", Pattern.DOTALL);

    private CaseVariants() {}

    /** The sets of spellings that differ only in case. If any set looks like generated ids, none is returned. */
    static List<List<String>> of(Set<String> spellings) {
        Map<String, List<String>> byForm = new LinkedHashMap<>();
        for (String spelling : spellings) {
            String form = Folding.caseless(spelling);
            if (!form.equals(spelling)) {
                byForm.computeIfAbsent(form, key -> new ArrayList<>(spellings.contains(key) ? List.of(key) : List.of()))
                        .add(spelling);
            }
        }
        List<List<String>> sets =
                byForm.values().stream().filter(set -> set.size() > 1).toList();
        return sets.stream().anyMatch(CaseVariants::areIds) ? List.of() : sets;
    }

    /** Two spellings in mixed case suggest ids, since a name has at most one, as McDonald has. */
    static boolean areIds(List<String> variants) {
        return variants.stream().filter(MIXED.asPredicate()).count() > 1;
    }
}
