package parlor.server.admin;

import static parlor.server.admin.AdminRouter.PAGE_SIZE;

import static java.util.Objects.requireNonNullElse;

import parlor.protocol.admin.AuditEntry;
import parlor.protocol.admin.Person;
import parlor.protocol.admin.PersonDetail;
import parlor.protocol.admin.RenameForm;
import parlor.protocol.admin.ResetLink;
import parlor.protocol.admin.RestrictionForm;
import parlor.protocol.http.Page;
import parlor.server.accounts.Member;
import parlor.server.accounts.Members;
import parlor.server.accounts.PasswordResets;
import parlor.server.http.Addresses;
import parlor.server.http.Request;
import parlor.server.messaging.user.UserCommand;
import parlor.server.messaging.user.UserSender;

import java.util.Locale;
import java.util.function.BiFunction;

/** The console's routes for people, and for the audit log. */
public record PeopleRoutes(
        PeopleAdmin people, AuditLog audit, UserSender users, Addresses addresses) {
    private static final int HISTORY_SHOWN = 20;
    private static final String PERSON = "/people/{user}";

    public void addTo(AdminRouter router) {
        router.add(
                "GET",
                "/audit",
                (actor, request) -> AdminRouter.page(
                        audit.before(AdminRouter.cursor(request, Long.MAX_VALUE), PAGE_SIZE + 1),
                        AuditEntry::number));
        router.add("GET", "/people", (actor, request) -> search(request));
        router.add("GET", PERSON, (actor, request) -> describe(people.require(who(request))));
        router.add(
                "PATCH",
                PERSON,
                (actor, request) ->
                        told(people.rename(actor, who(request), request.body(RenameForm.class))));
        router.addWithPassword("DELETE", PERSON, (actor, request) -> {
            people.delete(actor, who(request));
            return null;
        });
        router.addWithPassword(
                "POST",
                PERSON + "/reset-link",
                (actor, request) -> new ResetLink(
                        addresses.sharedBy(request)
                                + people.resetLink(actor, who(request)).secret(),
                        audit.time().now().plus(PasswordResets.LIFETIME).toEpochMilli()));
        router.add(
                "POST",
                "/bans",
                (actor, request) ->
                        restrict(request, (user, sanction) -> people.ban(actor, user, sanction)));
        router.add(
                "DELETE",
                "/bans/{user}",
                (actor, request) -> told(people.unban(actor, who(request))));
        router.add(
                "POST",
                "/mutes",
                (actor, request) ->
                        restrict(request, (user, sanction) -> people.mute(actor, user, sanction)));
        router.add(
                "DELETE",
                "/mutes/{user}",
                (actor, request) -> told(people.unmute(actor, who(request))));
        router.add(
                "GET", "/holds", (actor, request) -> new Page<>(people.holds().all(), null));
        router.add("DELETE", "/holds/{hold}", (actor, request) -> {
            people.release(actor, request.segment("hold"));
            return null;
        });
    }

    private Page<Person> search(Request request) {
        var group = Members.Group.valueOf(
                request.choice("among", "everyone", "banned", "muted", "admins")
                        .toUpperCase(Locale.ROOT));
        int skip = (int) Math.min(Integer.MAX_VALUE, AdminRouter.cursor(request, 0));
        return AdminRouter.page(
                people
                        .members()
                        .newest(AdminRouter.search(request), group, skip, PAGE_SIZE + 1)
                        .stream()
                        .map(Member::toPerson)
                        .toList(),
                last -> (long) skip + PAGE_SIZE);
    }

    private PersonDetail describe(Member member) {
        return new PersonDetail(
                member.toPerson(),
                people.holds().neighbours(member.id()).orElse(null),
                audit.about(member.id(), HISTORY_SHOWN));
    }

    /** The console always gives a reason, since the person is told it. */
    private Person restrict(
            Request request, BiFunction<String, Sanction, PeopleAdmin.Outcome> impose) {
        RestrictionForm form = request.body(RestrictionForm.class);
        Sanction sanction = Sanction.of(
                requireNonNullElse(form.reason(), ""), form.days(), form.hours(), form.holdDays());
        return told(impose.apply(
                requireNonNullElse(form.user(), ""),
                Boolean.TRUE.equals(form.keepEnd()) ? sanction.keepingEnd() : sanction));
    }

    private Person told(PeopleAdmin.Outcome outcome) {
        users.send(outcome.member().user().id(), new UserCommand.NoticesDue());
        return outcome.member().toPerson();
    }

    private static String who(Request request) {
        return request.segment("user");
    }
}
