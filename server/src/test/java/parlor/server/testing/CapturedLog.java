package parlor.server.testing;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.AppenderBase;

import org.slf4j.LoggerFactory;

/** All that this process logs until it is closed, with Parlor at its most talkative. */
public final class CapturedLog implements AutoCloseable {
    private final Logger root = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
    private final Logger parlor = (Logger) LoggerFactory.getLogger("parlor");
    private final Level usualLevel = parlor.getLevel();
    private final StringBuilder text = new StringBuilder();
    private final AppenderBase<ILoggingEvent> appender = new AppenderBase<>() {
        @Override
        protected void append(ILoggingEvent event) {
            add(event.getFormattedMessage() + "\n"
                    + ThrowableProxyUtil.asString(event.getThrowableProxy()));
        }
    };

    public CapturedLog() {
        appender.start();
        root.addAppender(appender);
        parlor.setLevel(Level.TRACE);
    }

    private synchronized void add(String lines) {
        text.append(lines);
    }

    public synchronized String text() {
        return text.toString();
    }

    @Override
    public void close() {
        parlor.setLevel(usualLevel);
        root.detachAppender(appender);
    }
}
