# Makes reference.csv, which GroupComparisonReferenceTest compares Group Comparison with.
#   Rscript reference.R FOLDER-OF-THE-PUBLIC-DATA > reference.csv
suppressMessages({library(clubSandwich); library(metafor)})
folder <- commandArgs(TRUE)[1]

dreaddit <- read.csv(file.path(folder, "ground-truth/liwc2015/dreaddit.csv.gz"))
dreaddit <- with(dreaddit, data.frame(
  label, subreddit, post_id, confidence, social_karma,
  length = ifelse(lex_liwc_WC > 80, "long", "short"),
  size = findInterval(lex_liwc_WC, c(70, 95)),
  i = lex_liwc_i, negemo = lex_liwc_negemo, work = ifelse(id %% 7 == 0, NA, lex_liwc_work)))

annomi <- read.csv(file.path(folder, "transcripts/annomi.csv.gz"))
count <- function(pattern) nchar(gsub(pattern, "", annomi$utterance_text, perl = TRUE))
annomi <- with(annomi, data.frame(
  transcript_id, mi_quality, interlocutor, utterance_id,
  phase = findInterval(utterance_id, c(10, 40)), letters = count("[^a-z]"), questions = count("[^?]")))

joint <- function(name, f, df1, df2, p) setNames(c(f, df1, df2, p), paste(name, c("F", "df1", "df2", "p")))
htz <- function(name, fit, constraints, V)
  with(Wald_test(fit, constraints, V, test = "HTZ"), joint(name, Fstat, df_num, df_denom, p_val))
formula_of <- function(...) reformulate(c(...), "y")
cr2 <- function(fit, d) vcovCR(fit, d$cluster, type = "CR2")
overall <- function(fit, d) htz("Overall", fit, constrain_zero("^x", reg_ex = TRUE), cr2(fit, d))
by_cluster <- function(parts, d) tapply(parts, d$cluster, sum)

# Each of these two returns the row, and what pooling needs: the estimate, its weight, variance and df, the rows with
# standardized y and x, and each cluster's part of the error of the SD.
one_group <- function(d, group, covariates, robust) {
  reference <- levels(d$x)[1]
  a <- d$y[d$x == group]; b <- d$y[d$x == reference]; n <- length(a) + length(b)
  s <- effectsize::sd_pooled(a, b)
  row <- c(N = length(a), Mean = mean(a), SD = sd(a),
           `Reference N` = length(b), `Reference Mean` = mean(b), `Reference SD` = sd(b))
  pair <- d$x %in% c(group, reference)
  G <- length(unique(d$cluster[pair]))
  e <- d$y - ave(d$y, d$x)
  of_sd <- sqrt(G / (G - 1)) / 2 * by_cluster(pair * (e^2 / sum(e[pair]^2) - 1 / n), d)
  if (!robust) {
    test <- t.test(a, b)
    es <- effectsize::cohens_d(a, b)
    D <- mean(a) - mean(b); limits <- test$conf.int; t <- test$statistic; df <- test$parameter; p <- test$p.value
    effect <- c(es$Cohens_d, es$CI_low, es$CI_high)
    v <- (test$stderr / s)^2 + sum((D / s * of_sd)^2)
    if (nlevels(d$x) > 2) row <- c(row, with(oneway.test(y ~ x, d), joint("Overall", statistic, parameter[1], parameter[2], p.value)))
  } else {
    fit <- lm(formula_of(covariates, "x"), d)
    test <- conf_int(fit, cr2(fit, d), coefs = paste0("x", group), p_values = TRUE)
    D <- test$beta; limits <- c(test$CI_L, test$CI_U); t <- D / test$SE; df <- test$df; p <- test$p_val
    v <- (test$SE / s)^2 + sum((D / s * of_sd)^2)
    effect <- D / s + c(0, -1, 1) * qt(0.975, df) * sqrt(v)
    if (nlevels(d$x) > 2) row <- c(row, overall(fit, d))
  }
  list(row = c(row, setNames(c(effect, t, df, p, D, limits),
         c("d", "Lower", "Upper", "t", "df", "p", "Difference", "Difference Lower", "Difference Upper"))),
       estimate = effect[1], weight = length(a) * length(b) / n, v = v, df = df, rows = transform(d, y = y / s), unit = D / s * of_sd)
}

one_outcome <- function(d, covariates, clustered, spearman) {
  row <- c(N = nrow(d), Mean = mean(d$y), SD = sd(d$y))
  raw <- d
  if (spearman) for (name in c("y", "x", covariates)) if (is.numeric(d[[name]])) d[[name]] <- rank(d[[name]])
  fit <- lm(formula_of(covariates, "x"), d)
  ey <- resid(lm(formula_of("1", covariates), d)); ex <- resid(lm(reformulate(c("1", covariates), "x"), d))
  r <- cor(ex, ey); df <- fit$df.residual; t <- coef(summary(fit))["x", 3]; p <- coef(summary(fit))["x", 4]
  v <- (if (spearman) 1 + r^2 / 2 else 1) / (df - 1)
  limits <- tanh(atanh(r) + c(-1, 1) * qnorm(0.975) * sqrt(v))
  unit <- NULL
  d <- transform(d, y = y / sqrt(mean(ey^2)), x = x / sqrt(mean(ex^2)))
  if (clustered) {
    standardized <- lm(formula_of(covariates, "x"), d)
    test <- coef_test(standardized, cr2(standardized, d), coefs = "x")
    t <- test$tstat; df <- test$df_Satt; p <- test$p_Satt
    G <- length(unique(d$cluster))
    unit <- r * sqrt(G / (G - 1)) / 2 * by_cluster(resid(fit)^2 / sum(resid(fit)^2) - ex^2 / sum(ex^2), d)
    v <- test$SE^2 + sum(unit^2)
    limits <- tanh(atanh(r) + c(-1, 1) * qt(0.975, df) * sqrt(v))
  } else if (!length(covariates)) {
    test <- cor.test(raw$x, raw$y, method = if (spearman) "spearman" else "pearson", exact = FALSE)
    r <- test$estimate; p <- test$p.value
    if (!spearman) limits <- test$conf.int
  }
  list(row = c(row, setNames(c(r, limits, t, df, p), c("r", "Lower", "Upper", "t", "df", "p"))),
       estimate = atanh(r), weight = fit$df.residual - 1, v = v, df = if (clustered) df else Inf, rows = d, unit = unit)
}

pool <- function(strata, term, covariates, clustered) {
  each <- function(name) unname(sapply(strata, `[[`, name))
  estimates <- each("estimate"); v <- each("v"); w <- each("weight") / sum(each("weight")); k <- length(strata)
  if (!clustered) {
    meta <- rma(estimates, v, weights = w, method = "EE")
    se <- meta$se; df <- sum(w^2 * v)^2 / sum((w^2 * v)^2 / each("df"))
    L <- sum((1 - (1 / v) / sum(1 / v))^2 / each("df"))
    f <- meta$QE / (k - 1) / (1 + 2 * (k - 2) * L / (k^2 - 1)); df2 <- (k^2 - 1) / (3 * L)
    differ <- joint("Heterogeneity", f, k - 1, df2, if (L == 0) meta$QEp else pf(f, k - 1, df2, lower.tail = FALSE))
  } else {
    # One regression in which each stratum has its own coefficients.
    d <- do.call(rbind, lapply(strata, `[[`, "rows"))
    fit <- lm(formula_of("0", "within", paste0("within:", c(covariates, "x"))), d)
    at <- match(paste0("within", names(strata), ":", term), names(coef(fit)))
    V <- cr2(fit, d)
    units <- sapply(strata, function(s) s$unit[as.character(unique(d$cluster))])
    V[at, at] <- V[at, at] + crossprod(replace(units, is.na(units), 0))
    contrast <- matrix(0, 1, length(coef(fit))); contrast[at] <- w
    test <- linear_contrast(fit, V, contrast)
    se <- test$SE; df <- test$df
    fit$coefficients[at] <- estimates
    differ <- htz("Heterogeneity", fit, constrain_equal(at), V)
  }
  mean <- sum(w * estimates)
  effect <- mean + c(0, -1, 1) * qt(0.975, df) * se
  sums <- intersect(c("N", "Reference N"), names(strata[[1]]$row))
  c(setNames(if (term == "x") tanh(effect) else effect, c(if (term == "x") "r" else "d", "Lower", "Upper")),
    t = mean / se, df = df, p = 2 * pt(-abs(mean / se), df), Strata = k, differ,
    sapply(sums, function(name) sum(sapply(strata, function(s) s$row[[name]]))))
}

compare <- function(case, data, variables, group = NULL, outcome = NULL, within = NULL, covariates = NULL,
                    cluster = NULL, spearman = FALSE, adjust = "BH") {
  data$x <- if (is.null(group)) data[[outcome]] else factor(data[[group]])
  data$within <- factor(if (is.null(within)) "" else data[[within]])
  data$cluster <- if (is.null(cluster)) seq_len(nrow(data)) else data[[cluster]]
  tables <- list(effects = list(), strata = list())
  for (variable in variables) for (level in if (is.null(group)) "" else levels(data$x)[-1]) {
    d <- data[!is.na(data[[variable]]), ]; d$y <- d[[variable]]
    strata <- lapply(split(d, d$within), function(part)
      if (is.null(group)) one_outcome(part, covariates, !is.null(cluster), spearman)
      else one_group(part, level, covariates, length(c(covariates, cluster)) > 0))
    row <- strata[[1]]$row
    if (!is.null(within)) {
      tables$strata <- c(tables$strata, lapply(strata, `[[`, "row"))
      row <- pool(strata, paste0("x", level), covariates, !is.null(cluster))
      if (nlevels(d$x) > 2) {
        d$y <- ave(d$y, d$within, FUN = scale)
        row <- c(row, overall(lm(formula_of("within", covariates, "x"), d), d))
      }
    }
    tables$effects <- c(tables$effects, list(row))
  }
  for (name in names(tables)[lengths(tables) > 0]) {
    table <- as.data.frame(do.call(rbind, unname(tables[[name]])))
    table$`Adjusted p` <- p.adjust(table$p, adjust)
    if (!is.null(table$`Heterogeneity p`)) table$`Heterogeneity Adjusted p` <- p.adjust(table$`Heterogeneity p`, adjust)
    if (!is.null(table$`Overall p`)) {
      tests <- unique(table$`Overall p`)
      table$`Overall Adjusted p` <- p.adjust(tests, adjust)[match(table$`Overall p`, tests)]
    }
    for (column in names(table)) cat(case, name, column, sprintf("%.10g", table[[column]]), sep = ",", fill = 1e5)
  }
}

cat("# ", R.version.string, paste0(", ", c("clubSandwich", "effectsize", "metafor"), " ",
    sapply(c("clubSandwich", "effectsize", "metafor"), function(p) format(packageVersion(p)))), "\n", sep = "")
posts <- function(case, ...) compare(case, dreaddit, c("i", "negemo", "work"), ...)
both <- c("social_karma", "length")
posts("two groups", group = "label")
posts("ten groups", group = "subreddit", adjust = "holm")
posts("covariates", group = "label", covariates = c("social_karma", "subreddit"))
posts("three groups with covariates", group = "size", covariates = c("social_karma", "subreddit"))
posts("within", group = "label", within = "size")
posts("within with covariates", group = "label", within = "size", covariates = "social_karma")
posts("three groups within", group = "size", within = "label")
posts("groups with everything", group = "size", within = "label", covariates = "social_karma", cluster = "post_id")
posts("few clusters", group = "label", covariates = both, cluster = "subreddit")
posts("pearson", outcome = "confidence")
posts("spearman", outcome = "confidence", spearman = TRUE)
posts("partial", outcome = "confidence", covariates = both)
posts("partial spearman", outcome = "confidence", covariates = both, spearman = TRUE)
posts("pearson within", outcome = "confidence", within = "size")
posts("spearman within", outcome = "confidence", within = "size", covariates = "social_karma", spearman = TRUE)
posts("outcome with everything", outcome = "confidence", within = "size", covariates = "social_karma", cluster = "post_id", spearman = TRUE)
turns <- function(case, ...) compare(case, annomi, c("letters", "questions"), ...)
turns("turns", group = "mi_quality")
turns("between sessions", group = "mi_quality", cluster = "transcript_id")
turns("inside sessions", group = "interlocutor", cluster = "transcript_id")
turns("three phases", group = "phase", covariates = "interlocutor", cluster = "transcript_id")
turns("sessions in both strata", group = "mi_quality", within = "interlocutor", covariates = "utterance_id", cluster = "transcript_id")
turns("sessions in one stratum", group = "interlocutor", within = "mi_quality", cluster = "transcript_id")
turns("clustered outcome", outcome = "utterance_id", cluster = "transcript_id")
turns("clustered outcome within", outcome = "utterance_id", within = "interlocutor", covariates = "mi_quality", cluster = "transcript_id")
