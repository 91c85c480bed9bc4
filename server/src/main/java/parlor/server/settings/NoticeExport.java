package parlor.server.settings;

import parlor.protocol.User;
import parlor.protocol.http.Page;
import parlor.server.notices.Inbox;
import parlor.server.notices.NoticePreferences;
import parlor.server.push.Subscriptions;

import java.util.List;

/** The part of an export that is about notices. */
public record NoticeExport(
        Inbox inbox, NoticePreferences preferences, Subscriptions subscriptions) {
    List<PagedJson.Section> sections(User me) {
        return List.of(
                new PagedJson.Section("notices", cursor -> new Page<>(inbox.all(me), null)),
                new PagedJson.Section(
                        "noticeSettings", cursor -> new Page<>(List.of(preferences.of(me)), null)),
                new PagedJson.Section(
                        "devices", cursor -> new Page<>(subscriptions.devices(me, null), null)));
    }
}
