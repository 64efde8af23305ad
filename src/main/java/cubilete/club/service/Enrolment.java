package cubilete.club.service;

import static java.util.stream.Collectors.groupingBy;

import cubilete.club.Club;
import cubilete.club.ClubEvent;
import cubilete.club.MemberName;
import cubilete.club.roster.Intake;
import cubilete.club.roster.Roster;
import cubilete.club.store.MemberRows;
import cubilete.engine.Names;
import cubilete.error.ErrorCode;
import cubilete.game.access.Principal.Member;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The rules of who may have which name in a club. */
final class Enrolment {

    /** Their row, their event, and a token or a code. */
    private static final long STORED_PER_MEMBER = 600;

    private Enrolment() {}

    /** Tells a roster's newcomers from those who are members. */
    static Intake intake(ClubChange change, Roster roster) {
        var taken = byOutline(change, roster.names(), null);
        var newcomers = new ArrayList<String>();
        var existing = new ArrayList<String>();
        for (var name : roster.names()) {
            taken.getOrDefault(Names.outline(name), List.of()).stream()
                    .filter(other -> Names.lookAlike(other, name))
                    .findFirst()
                    .ifPresentOrElse(existing::add, () -> newcomers.add(name));
        }
        return new Intake(newcomers, existing, roster.ignoredLines());
    }

    static void requireRoom(ClubChange change, List<String> names) {
        if (change.club.memberCount() + names.size() > Club.MAX_MEMBERS) {
            throw ErrorCode.CLUB_FULL.because("club.full", "max", Club.MAX_MEMBERS);
        }
        requireFree(change, names, null);
    }

    /** Adds them all, or none. */
    static List<Member> add(ClubChange change, List<String> names, boolean asOrganisers) {
        requireRoom(change, names);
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
        var taken = byOutline(change, names, renamed);
        for (var name : names) {
            var others = taken.computeIfAbsent(Names.outline(name), any -> new ArrayList<>());
            if (others.size() >= MemberName.MAX_ALIKE || Names.isLikeAny(name, others)) {
                throw ErrorCode.MEMBER_EXISTS.because("club.name-taken", "member", name);
            }
            others.add(name);
        }
    }

    /** The names of the members who may be taken for one of these, but for that member's. */
    private static Map<String, List<String>> byOutline(ClubChange change, List<String> names, @Nullable UUID but) {
        return MemberRows.namedLike(change.sql, change.club.id(), names).stream()
                .filter(member -> !member.id().equals(but))
                .map(Member::name)
                .collect(groupingBy(Names::outline, HashMap::new, Collectors.toCollection(ArrayList::new)));
    }
}
