package cubilete.club.service;

import cubilete.club.Club;
import cubilete.club.ClubEvent;
import cubilete.club.store.MemberRows;
import cubilete.engine.Names;
import cubilete.error.ErrorCode;
import cubilete.game.access.Principal.Member;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The rules of who may have which name in a club. */
final class Enrolment {
    /** Bounds the names that one lookup reads. They differ only in accents and spaces. */
    private static final int MAX_ALIKE = 20;

    /** Their row, their event, and a token or a code. */
    private static final long STORED_PER_MEMBER = 600;

    private Enrolment() {}

    /** Adds them all, or none. */
    static List<Member> add(ClubChange change, List<String> names, boolean asOrganisers) {
        if (change.club.memberCount() + names.size() > Club.MAX_MEMBERS) {
            throw ErrorCode.CLUB_FULL.because("club.full", "max", Club.MAX_MEMBERS);
        }
        requireFree(change, names, null);
        change.stores(names.size() * STORED_PER_MEMBER);
        var arrivals = new ArrayList<MemberRows.Arrival>();
        for (var name : names) {
            var member = new Member(change.club.id(), UUID.randomUUID(), name, asOrganisers);
            arrivals.add(new MemberRows.Arrival(member, change.log(ClubEvent.Type.MEMBER_JOINED, member)));
        }
        MemberRows.insert(change.sql, change.club.id(), arrivals);
        return arrivals.stream().map(MemberRows.Arrival::member).toList();
    }

    /** {@code renamed} may take another spelling of their own name. */
    static void requireFree(ClubChange change, List<String> names, @Nullable UUID renamed) {
        var taken = new HashMap<String, List<String>>();
        Function<String, List<String>> alike =
                name -> taken.computeIfAbsent(Names.outline(name), any -> new ArrayList<>());
        MemberRows.namedLike(change.sql, change.club.id(), names).stream()
                .filter(member -> !member.id().equals(renamed))
                .forEach(member -> alike.apply(member.name()).add(member.name()));
        for (var name : names) {
            var others = alike.apply(name);
            if (others.size() >= MAX_ALIKE || Names.isLikeAny(name, others)) {
                throw ErrorCode.MEMBER_EXISTS.because(
                        names.size() > 1 ? "club.name-taken-in-roster" : "club.name-taken", "member", name);
            }
            others.add(name);
        }
    }
}
