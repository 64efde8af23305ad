package cubilete.club.member;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import cubilete.club.Club;
import cubilete.club.MemberName;
import cubilete.club.log.ClubEvent;
import cubilete.club.log.ClubLog;
import cubilete.club.roster.Intake;
import cubilete.club.roster.Roster;
import cubilete.engine.Names;
import cubilete.error.ErrorCode;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Adds members, by the rules of who may have which name in a club. */
@Singleton
class Enrolment {

    private final Members members;
    private final ClubLog log;
    private final Clock clock;

    Enrolment(Members members, ClubLog log, Clock clock) {
        this.members = members;
        this.log = log;
        this.clock = clock;
    }

    /** Tells a roster's newcomers from those who are members, and refuses it if the club cannot take them all. */
    Intake intake(Club club, Roster roster) {
        var taken = byOutline(club, roster.names(), null);
        var newcomers = new ArrayList<String>();
        var existing = new ArrayList<String>();
        for (var name : roster.names()) {
            taken.getOrDefault(Names.outline(name), List.of()).stream()
                    .filter(other -> Names.lookAlike(other, name))
                    .findFirst()
                    .ifPresentOrElse(existing::add, () -> newcomers.add(name));
        }
        requireRoom(club, newcomers, taken);
        var alike = newcomers.stream()
                .map(name -> new Intake.Likeness(
                        name, requireNonNull(taken.get(Names.outline(name))).get(0)))
                .filter(each -> !each.name().equals(each.member()))
                .toList();
        return new Intake(newcomers, existing, roster.ignoredLines(), alike);
    }

    List<Member> add(Club club, Intake intake) {
        return persist(club, intake.newcomers(), false);
    }

    Member add(Club club, String name, boolean asOrganiser) {
        var names = List.of(name);
        requireRoom(club, names, byOutline(club, names, null));
        return persist(club, names, asOrganiser).get(0);
    }

    /** The name if it is free, and otherwise with the first number that makes it so. */
    String freeName(Club club, String name) {
        for (int first = 1, count = 2; ; first += count, count *= 4) {
            var tried = IntStream.range(first, first + count)
                    .mapToObj(number -> Names.numbered(name, number))
                    .toList();
            var taken = byOutline(club, tried, null);
            for (var each : tried) {
                if (isFree(each, taken.getOrDefault(Names.outline(each), List.of()))) {
                    return each;
                }
            }
        }
    }

    /** They may take another spelling of their own name. */
    void rename(Club club, Member member, String name) {
        requireFree(List.of(name), byOutline(club, List.of(name), member.id));
        member.name = name;
        member.outline = Member.outline(name);
    }

    private List<Member> persist(Club club, List<String> names, boolean asOrganisers) {
        var added = new ArrayList<Member>();
        for (var name : names) {
            var member = new Member(club.id, UUID.randomUUID(), name, asOrganisers);
            member.outline = Member.outline(name);
            member.arrival = club.lastSeq + added.size() + 1;
            added.add(member);
        }
        members.persist(added);
        club.memberCount += added.size();
        var now = clock.instant();
        log.append(
                club,
                added.stream()
                        .map(member -> ClubEvent.ofMember(ClubEvent.Type.MEMBER_JOINED, member.id, now))
                        .toList());
        return added;
    }

    private static void requireRoom(Club club, List<String> names, Map<String, List<String>> taken) {
        if (club.memberCount + names.size() > Club.MAX_MEMBERS) {
            throw ErrorCode.CLUB_FULL.because("club.full", "max", Club.MAX_MEMBERS);
        }
        requireFree(names, taken);
    }

    /** Adds each to {@code taken}, since they count against one another too. */
    private static void requireFree(List<String> names, Map<String, List<String>> taken) {
        for (var name : names) {
            var others = taken.computeIfAbsent(Names.outline(name), any -> new ArrayList<>());
            if (!isFree(name, others)) {
                throw ErrorCode.MEMBER_EXISTS.because("club.name-taken", "member", name);
            }
            others.add(name);
        }
    }

    private static boolean isFree(String name, List<String> alike) {
        return alike.size() < MemberName.MAX_ALIKE && !Names.isLikeAny(name, alike);
    }

    /** The names of the members who may be taken for one of these, but for that member's. */
    private Map<String, List<String>> byOutline(Club club, List<String> names, @Nullable UUID but) {
        return members.namedLike(club.id, names).stream()
                .filter(member -> !member.id.equals(but))
                .map(member -> member.name)
                .collect(groupingBy(Names::outline, HashMap::new, Collectors.toCollection(ArrayList::new)));
    }
}
