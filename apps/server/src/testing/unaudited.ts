// Each list is keyed by its reason.

const paths = (byReason) => Object.values(byReason).flatMap((list) => list.trim().split(/\s+/));

/** The queries that have no rule in packages/api/src/shown.ts. */
export const QUERIES_WITHOUT_A_RULE = paths({
  "Its service records the view": "interview.read interview.mentions assessment.read",
  "It shows only the caller's own record, or what they wrote or must do themselves": `
    session.current session.entry invitation.inspect account.describe reminder.unread reminder.list notice.read audit.mine
    selfAssessment.requests selfAssessment.mine assessment.suggestions quiz.list quiz.read campaign.mine training.advice
    course.list course.read questionBank.list activity.read observation.mine observation.received observation.toScore
    observation.ownAgreement`,
  "It names people to choose from, or who did something, and shows nothing of their record": `
    observation.teachers observation.observers assessment.reviewers moderation.moderators identity.list cohort.activity
    import.history undo.preview audit.people audit.search`,
  "An entry would tell a teacher that comments about them were withheld": "moderation.comments moderation.queue",
  "It shows figures of groups": `
    cohort.attributes cohort.overview cohort.pooled report.cohort training.effect feedbackReport.list quality.read
    campaign.preview campaign.list campaign.read campaign.classes pathway.list pathway.read unitReview.list unitReview.read
    retention.preview observation.progress`,
  "It shows a document or its analysis, which is its owner's or shared with all staff": `
    document.list document.read document.sections document.analysis document.entities.part document.entities.terms
    document.entities.passages document.entities.profile document.entities.compare documentIndicators.coverage
    documentIndicators.heatMap documentIndicators.sentences documentIndicators.repeats documentIndicators.compare
    indicatorReview.queue labelledSet.list`,
  "It is about the installation": `
    settings.read firstSteps.read scoring.status unit.list key.list logRules.read mail.status campaign.address moderation.tagger
    instrument.offered instrument.read instrument.list instrument.open import.progress import.templates
    models.versions models.status models.run textModel.status textModel.upkeep textModel.run training.catalogue
    report.terms report.checkClosing notice.review accounts.settings sso.choices sso.describe backup.status retention.read`,
});

/** The mutations that need leave no entry when the role test calls them. */
export const UNAUDITED_MUTATIONS = paths({
  "It stores nothing, and shows nobody's record": `
    export.keywords text.entities text.indicators labelledSet.preview interview.readFile observation.preview
    pathway.analyse pathway.calibration pathway.truthTable pathway.result pathway.plots pathway.nearest pathway.robustness`,
  "It changes only the caller's own session or inbox": "session.signOut reminder.markRead",
  "Nothing is in force until it is confirmed, which is audited": "account.beginEnrolment",
  "It stops a download, whose start is audited": "textModel.cancelFetch",
  "Its service writes an entry for a change, and the role test gives it nothing to change": `
    assessment.pass document.cancel retention.save models.cancel
    models.rollBack observation.remind textModel.cancel textModel.rollBack`,
  "It comes every few keystrokes, and publishing is audited": "instrument.saveDraft",
});
