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

    /** Tells a roster's newcomers from those who are members, and refuses it if the club cannot take them all. */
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
        requireRoom(change, newcomers, taken);
        return new Intake(newcomers, existing, roster.ignoredLines());
    }

    static List<Member> add(ClubChange change, Intake intake) {
        return insert(change, intake.newcomers(), false);
    }

    static Member add(ClubChange change, String name, boolean asOrganiser) {
        var names = List.of(name);
        requireRoom(change, names, byOutline(change, names, null));
        return insert(change, names, asOrganiser).get(0);
    }

    /** They may take another spelling of their own name. */
    static void requireFree(ClubChange change, Member renamed) {
        var names = List.of(renamed.name());
        requireFree(names, byOutline(change, names, renamed.id()));
    }

    private static List<Member> insert(ClubChange change, List<String> names, boolean asOrganisers) {
        change.stores(names.size() * STORED_PER_MEMBER);
        var arrivals = new ArrayList<MemberRows.Arrival>();
        for (var name : names) {
            var member = new Member(change.club.id(), UUID.randomUUID(), name, asOrganisers);
            arrivals.add(new MemberRows.Arrival(member, change.log(ClubEvent.Type.MEMBER_JOINED, member)));
        }
        MemberRows.insert(change.sql, change.club.id(), arrivals);
        return arrivals.stream().map(MemberRows.Arrival::member).toList();
    }

    private static void requireRoom(ClubChange change, List<String> names, Map<String, List<String>> taken) {
        if (change.club.memberCount() + names.size() > Club.MAX_MEMBERS) {
            throw ErrorCode.CLUB_FULL.because("club.full", "max", Club.MAX_MEMBERS);
        }
        requireFree(names, taken);
    }

    /** Adds each to {@code taken}, since they count against one another too. */
    private static void requireFree(List<String> names, Map<String, List<String>> taken) {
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
