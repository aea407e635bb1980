package org.lexitally.engine.ops.score.style;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.internal.text.Folding;

/**
 * Draws shuffled partners: speakers of other conversations who take the place of a real partner, and have the partner's
 * language. A name that every conversation of a language has is a role, such as therapist, and only that role stands in
 * for it. All other speakers stand in for each other. The draws depend on the seed and the names, and not on the rows' order.
 */
final class Strangers {
    private final int most;
    private final Map<Speaker, Member> members = new HashMap<>();
    private final SortedSet<String> roles = new TreeSet<>();

    /** Those who can stand in for each other. The role is empty for the speakers who have none. */
    private record Kind(String language, String role) {}

    /** A speaker with words, of a conversation that has two or more such. */
    private static final class Member {
        final Speaker speaker;
        final String language;
        final double[] percentages;
        final double[] percentagesOfRest;

        /** The names of the conversation's members. */
        Set<String> company = Set.of();

        /** Where this speaker's draws start, as a share of those who can be drawn. */
        double start;

        Kind kind = new Kind("", "");

        /** All of its kind, by conversation. Those of its own conversation stand from {@code from} to {@code to}. */
        List<Member> pool = List.of();

        int from;
        int to;

        /** The mean LSM with the strangers of each kind, since many partners can be of one kind. */
        final Map<Kind, Double> baselines = new HashMap<>(2);

        Member(Speaker speaker, Conversation conversation) {
            this.speaker = speaker;
            language = speaker.counts.mainLanguage();
            percentages = speaker.counts.percentages();
            percentagesOfRest = conversation.rest(speaker).percentages();
        }
    }

    /** @param most how many strangers a speaker meets in the place of one partner */
    Strangers(List<Conversation> conversations, int most, long seed) {
        this.most = most;
        var random = new Random(seed);
        List<List<Member>> shuffled = shuffle(conversations, random);
        Set<Kind> roleKinds = findRoles(shuffled);
        Map<Kind, List<Member>> pools = new HashMap<>();
        for (List<Member> company : shuffled) {
            Set<String> names =
                    company.stream().map(member -> member.speaker.caselessName).collect(Collectors.toSet());
            for (Member member : company) {
                var role = new Kind(member.language, member.speaker.caselessName);
                member.kind = roleKinds.contains(role) ? role : new Kind(member.language, "");
                member.pool = pools.computeIfAbsent(member.kind, kind -> new ArrayList<>());
                member.from = member.pool.size();
                member.company = names;
                member.start = random.nextDouble();
                members.put(member.speaker, member);
            }
            company.forEach(member -> member.pool.add(member));
            company.forEach(member -> member.to = member.pool.size());
        }
        roleKinds.forEach(kind -> roles.add(kind.role));
    }

    /** Sorts by name first, so that the order of the rows plays no part. */
    private static List<List<Member>> shuffle(List<Conversation> conversations, Random random) {
        record Named(String caseless, Conversation conversation) {}
        List<Named> sorted = conversations.stream()
                .map(conversation -> new Named(Folding.caseless(conversation.name), conversation))
                .sorted(Comparator.comparing(Named::caseless).thenComparing(named -> named.conversation.name))
                .toList();
        List<List<Member>> shuffled = new ArrayList<>();
        for (Named named : sorted) {
            Cancel.check();
            List<Member> company = named.conversation.speakers.stream()
                    .filter(speaker -> speaker.counts.words() > 0)
                    .sorted(Comparator.<Speaker, String>comparing(speaker -> speaker.caselessName)
                            .thenComparing(speaker -> speaker.name))
                    .map(speaker -> new Member(speaker, named.conversation))
                    .collect(Collectors.toCollection(ArrayList::new));
            if (company.size() > 1) {
                Collections.shuffle(company, random);
                shuffled.add(company);
            }
        }
        Collections.shuffle(shuffled, random);
        return shuffled;
    }

    private static Set<Kind> findRoles(List<List<Member>> conversations) {
        Map<String, Integer> byLanguage = new HashMap<>();
        Map<Kind, Integer> byName = new HashMap<>();
        for (List<Member> company : conversations) {
            company.stream()
                    .map(member -> member.language)
                    .distinct()
                    .forEach(language -> byLanguage.merge(language, 1, Integer::sum));
            company.stream()
                    .map(member -> new Kind(member.language, member.speaker.caselessName))
                    .distinct()
                    .forEach(name -> byName.merge(name, 1, Integer::sum));
        }
        return byName.entrySet().stream()
                .filter(name -> name.getValue() > 1 && name.getValue().equals(byLanguage.get(name.getKey().language)))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    /** The names that were taken for roles, in small letters. */
    SortedSet<String> roles() {
        return roles;
    }

    /** The speaker's mean LSM with the strangers who take this partner's place, or NaN where there are none. */
    double baseline(Speaker speaker, Speaker partner) {
        Member own = members.get(speaker);
        Member replaced = members.get(partner);
        if (own == null || replaced == null) {
            return Double.NaN;
        }
        return own.baselines.computeIfAbsent(
                replaced.kind,
                kind -> Lsm.mean(inPlaceOf(own, replaced).stream()
                        .mapToDouble(stranger -> Lsm.mean(Lsm.matching(own.percentages, stranger.percentages)))
                        .toArray()));
    }

    /** The speaker's mean LSM with the rest of other conversations, in each of which it takes the place of one of its kind. */
    double baselineWithRest(Speaker speaker) {
        Member own = members.get(speaker);
        if (own == null) {
            return Double.NaN;
        }
        String name = speaker.caselessName;
        return Lsm.mean(draw(own, own).stream()
                .filter(other -> other.speaker.caselessName.equals(name) || !other.company.contains(name))
                .mapToDouble(other -> Lsm.mean(Lsm.matching(own.percentages, other.percentagesOfRest)))
                .toArray());
    }

    /** The strangers whom the speaker meets in the place of this partner. Both must have words. */
    List<Speaker> inPlaceOf(Speaker speaker, Speaker partner) {
        Member own = Objects.requireNonNull(members.get(speaker));
        return inPlaceOf(own, Objects.requireNonNull(members.get(partner))).stream()
                .map(member -> member.speaker)
                .toList();
    }

    /** A namesake may be the same person, and is no stranger. */
    private List<Member> inPlaceOf(Member own, Member replaced) {
        List<Member> drawn = draw(own, replaced);
        drawn.removeIf(other -> other.speaker.caselessName.equals(own.speaker.caselessName));
        return drawn;
    }

    /** All of that kind from the other conversations, or where they are too many, some at equal steps from a random start. */
    private List<Member> draw(Member own, Member replaced) {
        int inConversation = replaced.to - replaced.from;
        int others = replaced.pool.size() - inConversation;
        int count = Math.min(most, others);
        List<Member> drawn = new ArrayList<>(count);
        for (long i = 0; i < count; i++) {
            int index = (int) (((long) (own.start * others) + i * others / count) % others);
            drawn.add(replaced.pool.get(index < replaced.from ? index : index + inConversation));
        }
        return drawn;
    }
}
