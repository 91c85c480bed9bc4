package parlor.server.rooms.codes;

import io.nayuki.qrcodegen.QrCode;

/** Draws links as QR codes. */
public final class QrCodes {
    /** The blank border that scanners need, in modules. */
    private static final int QUIET_ZONE = 4;

    private QrCodes() {}

    public static String svg(String link) {
        QrCode code = QrCode.encodeText(link, QrCode.Ecc.MEDIUM);
        int side = code.size + 2 * QUIET_ZONE;
        var svg = new StringBuilder(
                "<svg xmlns='http://www.w3.org/2000/svg' shape-rendering='crispEdges'");
        svg.append(" viewBox='0 0 ").append(side).append(' ').append(side).append("'>");
        svg.append("<rect width='100%' height='100%' fill='#fff'/><path d='");
        for (int y = 0; y < code.size; y++) {
            for (int x = 0; x < code.size; x++) {
                if (code.getModule(x, y)) {
                    svg.append('M')
                            .append(x + QUIET_ZONE)
                            .append(',')
                            .append(y + QUIET_ZONE)
                            .append("h1v1h-1z");
                }
            }
        }
        return svg.append("'/></svg>").toString();
    }
}
