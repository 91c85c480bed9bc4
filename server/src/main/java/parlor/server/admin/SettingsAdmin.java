package parlor.server.admin;

import static java.util.Objects.requireNonNullElse;

import parlor.protocol.admin.AnnouncementForm;
import parlor.protocol.admin.AuditAction;
import parlor.protocol.admin.FilterTrial;
import parlor.protocol.admin.Registration;
import parlor.protocol.admin.ServerSettings;
import parlor.protocol.admin.SettingsForm;
import parlor.server.catalog.GameCatalog;
import parlor.server.community.Community;
import parlor.server.community.CommunitySettings;
import parlor.server.community.SettingsStore;
import parlor.server.community.SignUpPolicy;
import parlor.server.errors.Refusal;
import parlor.server.filter.WordLists;
import parlor.server.http.Addresses;
import parlor.server.http.Request;
import parlor.server.text.Digests;
import parlor.server.text.Text;

import java.security.SecureRandom;
import java.time.Duration;
import java.util.Map;

/** The console's routes for the server's settings, and for announcements. */
public record SettingsAdmin(
        Community community, GameCatalog games, AuditLog audit, Addresses addresses) {
    private static final int MAX_ANNOUNCEMENT_LENGTH = 300;
    private static final int USUAL_MINUTES = 15;
    private static final int MOST_MINUTES = 7 * 24 * 60;
    private static final int MAX_TRIAL_LENGTH = 500;
    private static final String NO_REGISTRATION = "--no-registration";
    private static final String NO_GUESTS = "--no-guests";

    public void addTo(AdminRouter router) {
        router.add(
                "GET",
                "/settings",
                (actor, request) -> describe(
                        audit.jdbi().withHandle(handle -> new SettingsStore(handle).read()),
                        request));
        router.add("PATCH", "/settings", change(this::apply));
        router.add("POST", "/settings/invitation", change((action, stored, request) -> {
            action.log(AuditAction.NEW_INVITATION, null, null, null);
            return withNewInvitation(stored);
        }));
        router.add(
                "POST",
                "/settings/filter-trial",
                (actor, request) -> new FilterTrial(community
                        .filter()
                        .mask(Text.field(
                                "text",
                                "A trial",
                                request.body(FilterTrial.class).text(),
                                MAX_TRIAL_LENGTH))));
        router.add("PUT", "/announcement", change(SettingsAdmin::announce));
        router.add("DELETE", "/announcement", change((action, stored, request) -> {
            if (stored.announcement() != null) {
                action.log(AuditAction.END_ANNOUNCEMENT, null, null, null);
            }
            return stored.with(stored.invitation(), null);
        }));
    }

    private interface Change {
        CommunitySettings make(AuditLog.Action action, CommunitySettings stored, Request request);
    }

    /**
     * Each change is made to what is stored, so that two administrators do not undo each other's.
     */
    private AdminRouter.Handler change(Change change) {
        return (actor, request) -> describe(
                audit.act(actor, action -> {
                    var store = new SettingsStore(action.transaction());
                    CommunitySettings stored = store.read();
                    CommunitySettings next = change.make(action, stored, request);
                    if (!next.equals(stored)) {
                        store.write(next);
                    }
                    return next;
                }),
                request);
    }

    private CommunitySettings apply(
            AuditLog.Action action, CommunitySettings stored, Request request) {
        SettingsForm form = request.body(SettingsForm.class);
        if (!community.flags().mayRegister()
                && form.registration() != null
                && form.registration() != Registration.CLOSED) {
            throw overruled("registration", NO_REGISTRATION);
        } else if (!community.flags().mayBeGuests() && Boolean.TRUE.equals(form.guests())) {
            throw overruled("guests", NO_GUESTS);
        }
        var change = new SettingsChange(games);
        CommunitySettings next = change.apply(stored, form);
        if (!next.equals(stored)) {
            action.log(AuditAction.CHANGE_SETTINGS, null, null, change.describe());
        }
        return next.registration() == Registration.INVITATION
                        && next.invitation().isEmpty()
                ? withNewInvitation(next)
                : next;
    }

    private static Refusal overruled(String field, String flag) {
        return Refusal.ofFields(
                "set_by_flag",
                Map.of(
                        field,
                        "The server was started with " + flag
                                + " or its variable, which wins. Start it without that to choose here."));
    }

    private static CommunitySettings withNewInvitation(CommunitySettings stored) {
        return stored.with(Digests.randomToken(new SecureRandom()), stored.announcement());
    }

    private static CommunitySettings announce(
            AuditLog.Action action, CommunitySettings stored, Request request) {
        AnnouncementForm form = request.body(AnnouncementForm.class);
        String text = Text.field("text", "An announcement", form.text(), MAX_ANNOUNCEMENT_LENGTH);
        int minutes = requireNonNullElse(form.minutes(), USUAL_MINUTES);
        if (minutes < 1 || minutes > MOST_MINUTES) {
            throw Refusal.ofFields(
                    "invalid_form",
                    Map.of(
                            "minutes",
                            "An announcement can be shown for 1 to " + MOST_MINUTES
                                    + " minutes, which is a week."));
        }
        action.log(AuditAction.ANNOUNCE, null, null, text);
        return stored.with(
                stored.invitation(),
                new CommunitySettings.Announced(
                        text,
                        action.now().toEpochMilli(),
                        action.now().plus(Duration.ofMinutes(minutes)).toEpochMilli()));
    }

    private ServerSettings describe(CommunitySettings stored, Request request) {
        SignUpPolicy flags = community.flags();
        Registration registration = flags.registration(stored);
        return new ServerSettings(
                stored.name(),
                stored.contact(),
                stored.houseRules(),
                registration,
                // After the #, the secret stays out of a proxy's log.
                registration == Registration.INVITATION
                        ? addresses.sharedBy(request) + "/register#" + stored.invitation()
                        : null,
                flags.mayRegister() ? null : NO_REGISTRATION,
                flags.takesGuests(stored),
                flags.mayBeGuests() ? null : NO_GUESTS,
                stored.uploads(),
                stored.withdrawnGames(),
                stored.wordFilter(),
                stored.filterLanguages(),
                stored.blockedWords(),
                stored.allowedWords(),
                WordLists.LANGUAGES);
    }
}
