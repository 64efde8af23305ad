package cubilete.club.member;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import cubilete.club.ClubKey;
import cubilete.club.ClubRows;
import cubilete.club.MemberNames;
import cubilete.engine.Names;
import cubilete.platform.db.NativeSql;
import cubilete.platform.json.Cursor;
import cubilete.platform.json.Page;
import cubilete.text.Ids;
import cubilete.text.Typed;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** Finds a club's members. */
@Singleton
public class Members extends ClubRows<Member, ClubKey> {

    record Name(UUID id, String name) {}

    Members() {
        super(Member.class);
    }

    /** The member whom someone means by that id or name. */
    public Optional<Member> meant(UUID club, String idOrName) {
        return meant(club, List.of(idOrName)).get(0);
    }

    public Member require(UUID club, String idOrName) {
        return meant(club, idOrName).orElseThrow(() -> Member.notFound(idOrName));
    }

    /** For each of those ids and names, in order. */
    public List<Optional<Member>> meant(UUID club, List<String> idsOrNames) {
        var typed = idsOrNames.stream().map(Typed::trim).toList();
        var byId = byId(
                club, typed.stream().flatMap(text -> Ids.parse(text).stream()).toList());
        var alike = namedLike(
                        club,
                        typed.stream().filter(text -> Ids.parse(text).isEmpty()).toList())
                .stream()
                .collect(groupingBy(member -> member.outline, toMap(member -> member.name, member -> member)));
        return typed.stream()
                .map(text -> Ids.parse(text).map(byId::get).or(() -> {
                    var byName = alike.getOrDefault(Member.outline(text), Map.of());
                    return Names.find(text, List.copyOf(byName.keySet())).map(byName::get);
                }))
                .toList();
    }

    /** Without those who have been erased. */
    public Map<UUID, Member> byId(UUID club, Collection<UUID> ids) {
        return withAny(club, "id", Set.copyOf(ids)).stream().collect(toMap(member -> member.id, member -> member));
    }

    public MemberNames names(UUID club, Stream<UUID> members) {
        var ids = members.distinct().toArray(UUID[]::new);
        var found = ids.length == 0
                ? List.<Name>of()
                : NativeSql.list(
                        Name.class,
                        eachOf("select id, name from club_members where club_id = :club and id = wanted.id", "ids"),
                        Map.of("club", club, "ids", ids));
        return new MemberNames(found.stream().collect(toMap(Name::id, Name::name)));
    }

    /** In the order in which they joined. */
    public Page<Member> page(UUID club, Optional<Cursor> after, int limit) {
        var found = find(
                        "clubId = ?1 and arrival > ?2 order by arrival",
                        club,
                        after.map(Cursor::rank).orElse(0L))
                .range(0, limit);
        return Page.of(found.list(), limit, member -> new Cursor(member.arrival, member.id));
    }

    /** Those whose names have the {@link Names#outline} of one of these. */
    List<Member> namedLike(UUID club, List<String> names) {
        return names.isEmpty()
                ? List.of()
                : NativeSql.list(
                        Member.class,
                        "select * from club_members where club_id = :club and outline = any(:outlines)",
                        Map.of(
                                "club",
                                club,
                                "outlines",
                                names.stream().map(Member::outline).toArray(Long[]::new)));
    }

    Optional<Member> byExternalId(UUID club, String externalId) {
        return find("clubId = ?1 and externalId = ?2", club, externalId).singleResultOptional();
    }

    boolean hasOtherOrganiser(Member member) {
        return find("clubId = ?1 and organiser and id <> ?2", member.clubId, member.id)
                .firstResultOptional()
                .isPresent();
    }
}
