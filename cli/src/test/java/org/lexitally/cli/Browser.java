package org.lexitally.cli;

import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A headless Chromium from the PATH, used as a reader would use it. Elements are named by CSS selectors. */
final class Browser implements AutoCloseable {
    private static final Pattern REQUEST = Pattern.compile("\"Network.requestWillBeSent\".*?\"url\":\"([^\"]*)\"");

    private final ChromeDriverService service;
    private final RemoteWebDriver driver;

    Browser() throws IOException {
        service = new ChromeDriverService.Builder()
                .usingDriverExecutable(onPath("chromedriver").orElseThrow())
                .usingAnyFreePort()
                .build();
        service.start();
        var options = new ChromeOptions().setBinary(onPath("chromium").orElseThrow());
        options.addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync");
        options.addArguments("--disable-background-networking", "--disable-component-update");
        options.addArguments("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        // Chromium's sandbox refuses to start for root.
        if (new UnixSystem().getUid() == 0) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL", LogType.PERFORMANCE, "ALL"));
        try {
            driver = new RemoteWebDriver(service.getUrl(), options, false);
        } catch (RuntimeException e) {
            service.stop();
            throw e;
        }
        driver.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
    }

    static boolean isInstalled() {
        return onPath("chromium").isPresent() && onPath("chromedriver").isPresent();
    }

    private static Optional<File> onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .map(Path::toFile)
                .findFirst();
    }

    void open(String address) {
        driver.get(address);
    }

    /** Waits until there is one. */
    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    /** Waits until such an element has exactly this text. */
    WebElement find(String tag, String text) {
        return driver.findElement(By.xpath("//" + tag + "[normalize-space()='" + text + "']"));
    }

    /** The texts of all that there are now. */
    @SuppressWarnings("unchecked")
    List<String> texts(String selector) {
        return (List<String>) driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].map(element => element.textContent)", selector);
    }

    String visibleText() {
        return (String) driver.executeScript("return document.body.innerText");
    }

    void click(WebElement element) {
        scrollTo(element).click();
    }

    WebElement scrollTo(WebElement element) {
        driver.executeScript("arguments[0].scrollIntoView({block: 'center'})", element);
        return element;
    }

    /** How far below the window's top the element is. */
    double top(String selector) {
        return ((Number) driver.executeScript("return arguments[0].getBoundingClientRect().top", find(selector)))
                .doubleValue();
    }

    void resize(int width) {
        driver.manage().window().setSize(new Dimension(width, 900));
    }

    /** Whether something lies beside the window, so that the reader would have to scroll sideways. */
    boolean isTooWide() {
        return (Boolean) driver.executeScript(
                "return [...document.querySelectorAll('html, main')].some(box => box.scrollWidth > box.clientWidth)");
    }

    /** Where the element's middle is, from 0 at the left edge of the other to 1 at its right edge. */
    double across(String selector, String other) {
        return ((Number) driver.executeScript("""
                        const [own, other] = [...arguments].map(element => element.getBoundingClientRect());
                        return (own.x + own.width / 2 - other.x) / other.width
                        """, find(selector), find(other))).doubleValue();
    }

    void type(String selector, String text) {
        find(selector).sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.DELETE, text);
    }

    /** What pointing at the element shows. */
    String hover(String selector) {
        new Actions(driver, Duration.ZERO)
                .moveToElement(scrollTo(find(selector)))
                .perform();
        return find(".tip:not([hidden])").getDomProperty("textContent");
    }

    /** Since the last call: errors of scripts, and whatever the page's policy has blocked. */
    List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
                .map(LogEntry::getMessage)
                .toList();
    }

    /** The addresses that were asked for since the last call. */
    List<String> requests() {
        return driver.manage().logs().get(LogType.PERFORMANCE).getAll().stream()
                .flatMap(entry -> REQUEST.matcher(entry.getMessage()).results())
                .map(found -> found.group(1))
                .toList();
    }

    @Override
    public void close() {
        try {
            driver.quit();
        } finally {
            service.stop();
        }
    }
}
