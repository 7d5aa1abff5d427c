# Model-written. No lawyer has reviewed it.
format: 1
id: ccpa-notice
version: "1"
title: CCPA privacy policy
edition: California Consumer Privacy Act, Civil Code § 1798.100 and following, as amended by the CPRA and in force on 1 January 2025
description: >-
  What a business's privacy policy has to tell California consumers. "Satisfied" means that the policy gives the
  information, not that it is true or that the practice is lawful. Whether the Act applies to the business is not
  checked, nor are the further details that the regulations (11 CCR § 7011) ask for. The wording and the examples are
  model-written.
document_type:
  name: privacy policy
  terms: [privacy policy, privacy notice, privacy statement, your privacy, personal information, your information,
          we collect, we may collect, information about you, california, ccpa, cpra, cookies]
parties:
  business: [Business, Company]
  consumer: [Consumer, California Resident, Resident, User, Customer]

requirements:
  - id: categories-collected
    title: What is collected
    category: Practices
    citation: § 1798.130(a)(5)(B)(i), 1798.110(c)(1)
    article: "1798.130"
    kind: duty
    severity: high
    text: The policy lists the categories of personal information that the business has collected.
    question: Which categories of personal information were collected in the last 12 months?
    satisfied_when: Categories or kinds of information are listed, such as identifiers, purchases, internet activity or location.
    violated_when: The policy claims any information at all and declines to say which.
    fix: "In the last 12 months we collected these categories of personal information: [list, using the Act's categories]."
    aliases: ["c3pa:categories_of_personal_information_collected"]

  - id: sources
    title: Where it comes from
    category: Practices
    citation: § 1798.130(a)(5)(B)(ii), 1798.110(c)(2)
    article: "1798.130"
    kind: duty
    severity: medium
    text: The policy gives the categories of sources from which personal information is collected.
    question: Where does the business get personal information?
    satisfied_when: Sources are given, such as the consumer, their device, partners, data brokers or public records.
    violated_when: The policy declines to say where information comes from.
    fix: We get personal information from [you, your devices, other kinds of source].
    references: [categories-collected]
    aliases: ["ccpa:1798.130(a)(5)(B)(ii)"]

  - id: purposes
    title: Why it is collected, sold or shared
    category: Practices
    citation: § 1798.130(a)(5)(B)(iii), 1798.110(c)(3)
    article: "1798.130"
    kind: duty
    severity: high
    text: The policy gives the business or commercial purposes for which personal information is collected, sold or shared.
    question: What is the personal information used for?
    satisfied_when: Purposes are stated, such as filling orders, security, analytics or advertising.
    violated_when: The policy claims the freedom to use the information for any purpose whatever.
    fix: We collect personal information to [purposes], and sell or share it to [purposes].
    references: [categories-collected]
    aliases: ["ccpa:1798.130(a)(5)(B)(iii)"]

  - id: retention
    title: How long it is kept
    category: Practices
    citation: § 1798.100(a)(3)
    article: "1798.100"
    kind: duty
    severity: medium
    # This belongs to the notice at collection, which is often, but not always, the policy.
    on_silence: ask
    text: The policy says how long each category of personal information is kept, or by which criteria that is decided.
    question: How long is the information kept, and if the policy does not say, does a separate notice at collection?
    satisfied_when: A period or the criteria for setting it are given.
    violated_when: Information is kept for ever or for as long as the business pleases, with no criteria.
    fix: We keep [category] for [period, or the criteria that decide it].
    cues:
      - [retain, retention, keep, kept, store, hold, held]
      - [as long as, no longer than, period, day, month, year, until]
      - [for ever, forever, indefinitely, indefinite, permanently, perpetuity, unlimited, never deleted]
    references: [categories-collected]
    aliases: ["ccpa:1798.100(a)(3)"]

  - id: categories-sold
    title: What is sold
    category: Sale and disclosure
    citation: § 1798.130(a)(5)(C)(i), 1798.115(c)(1)
    article: "1798.130"
    kind: duty
    severity: high
    text: The policy lists the categories of personal information that the business has sold, or says that it sells none.
    question: Which categories of personal information were sold in the last 12 months, if any?
    satisfied_when: The categories sold are listed, or the policy says that nothing is sold.
    violated_when: The policy declines to say whether or what the business sells.
    fix: "In the last 12 months we sold [these categories of personal information: list / no personal information]."
    cues:
      - [sell, sold, sale]
      - [right, request, ask, entitled, you can, you may]
    references: [right-opt-out]
    aliases: ["c3pa:categories_of_personal_information_sold"]

  - id: categories-disclosed
    title: What is shared or disclosed
    category: Sale and disclosure
    citation: § 1798.130(a)(5)(C)(i) and (ii), 1798.115(c)
    article: "1798.130"
    kind: duty
    severity: high
    text: >-
      The policy lists the categories of personal information that the business has shared or has disclosed for a business
      purpose, or says that there are none.
    question: Which categories of personal information were shared or disclosed in the last 12 months, if any?
    satisfied_when: >-
      The information that is shared or disclosed is identified, or the policy says that none is. Saying only that nothing
      is sold does not answer this.
    violated_when: The policy declines to say what the business shares or discloses.
    fix: >-
      In the last 12 months we shared [categories / nothing] for cross-context behavioral advertising, and disclosed
      [categories / nothing] for a business purpose.
    cues:
      - [disclose, disclosure, share]
      - [business purpose, 12 months, twelve months, following categories]
      - [right, request, ask, entitled, you can, you may]
    references: [third-parties]
    aliases: ["c3pa:categories_of_personal_information_shared_disclosed"]

  - id: third-parties
    title: Who receives it
    category: Sale and disclosure
    citation: § 1798.130(a)(5)(B)(iv), 1798.110(c)(4)
    article: "1798.130"
    kind: duty
    severity: medium
    text: The policy gives the categories of third parties to whom personal information is disclosed.
    question: To which kinds of third party does the information go?
    satisfied_when: Kinds of recipient are given, or the policy says that information goes to nobody.
    violated_when: Information may go to anyone at all, and the policy declines to say who.
    fix: We disclose personal information to [kinds of third party].
    references: [categories-disclosed]
    aliases: ["ccpa:1798.130(a)(5)(B)(iv)"]

  - id: right-know-collected
    title: Right to know what is collected
    category: Rights
    citation: § 1798.110, 1798.130(a)(5)(A)
    article: "1798.110"
    kind: duty
    severity: high
    text: The policy tells consumers that they can ask what personal information the business has collected about them.
    question: Are consumers told that they can learn, and get a copy of, what was collected?
    satisfied_when: Consumers can ask for the categories, sources, purposes or specific pieces of their information.
    violated_when: Requests to know or to access are refused in all cases.
    fix: >-
      You can ask which personal information we have collected about you, where we got it, why, and to whom we disclose it,
      and you can ask for a copy.
    references: [request-methods]
    aliases: ["c3pa:description_of_right_to_know_pi_collected"]

  - id: right-know-disclosed
    title: Right to know what is sold or shared
    category: Rights
    citation: § 1798.115, 1798.130(a)(5)(A)
    article: "1798.115"
    kind: duty
    severity: medium
    text: The policy tells consumers that they can ask which of their personal information was sold, shared or disclosed, and to whom.
    question: Are consumers told that they can learn what was sold, shared or disclosed, and to whom?
    satisfied_when: Consumers can ask for the categories that were sold, shared or disclosed, or for the categories of recipients.
    violated_when: Such requests are refused in all cases.
    fix: You can ask which categories of your personal information we sold, shared or disclosed, and which kinds of recipient got each.
    references: [right-know-collected, request-methods]
    aliases: ["c3pa:description_of_right_to_know_pi_sold_shared"]

  - id: right-delete
    title: Right to delete
    category: Rights
    citation: § 1798.105, 1798.130(a)(5)(A)
    article: "1798.105"
    kind: duty
    severity: high
    text: The policy tells consumers that they can ask the business to delete their personal information.
    question: Are consumers told that they can have their information deleted?
    satisfied_when: The right to request deletion is described. The Act's exceptions may be named.
    violated_when: Deletion is refused in all cases.
    fix: You can ask us to delete the personal information that we collected from you. The law lets us keep some, and we will say if we do.
    cues:
      - [delete, deletion, erase, erasure]
      - [right, request, ask, entitled, you can, you may]
    references: [request-methods]
    aliases: ["c3pa:description_of_right_to_delete"]

  - id: right-correct
    title: Right to correct
    category: Rights
    citation: § 1798.106, 1798.130(a)(5)(A)
    article: "1798.106"
    kind: duty
    severity: high
    text: The policy tells consumers that they can ask the business to correct inaccurate personal information.
    question: Are consumers told that they can have their information corrected?
    satisfied_when: The right to have inaccurate information corrected or updated is described.
    violated_when: Correction is refused in all cases.
    fix: You can ask us to correct personal information about you that is wrong.
    cues:
      - [correct, correction, rectify, rectification, inaccurate]
      - [right, request, ask, entitled, you can, you may]
    references: [request-methods]
    aliases: ["c3pa:description_of_right_to_correct_information"]

  - id: right-opt-out
    title: Right to opt out of sale or sharing
    category: Rights
    citation: § 1798.120, 1798.135(c)(2)
    article: "1798.120"
    kind: duty
    severity: high
    # Only a business that sells or shares has to describe it.
    on_silence: ask
    text: The policy tells consumers that they can opt out of the sale or sharing of their personal information.
    question: Does the business sell or share personal information, and if so are consumers told that they can opt out?
    satisfied_when: The right to opt out is described, or the policy explains that there is no sale or sharing to opt out of.
    violated_when: Information is sold or shared and consumers are told that they cannot stop it.
    fix: >-
      You can tell us at any time to stop selling or sharing your personal information, through [the opt-out link] or an
      opt-out preference signal.
    cues:
      - [opt out, do not sell, stop selling]
      - [sell, sale, share, sharing]
      - [right, request, ask, entitled, you can, you may]
    references: [categories-sold, request-methods]
    aliases: ["c3pa:description_of_right_to_opt_out_of_sale_of_pi"]

  - id: right-limit
    title: Right to limit the use of sensitive information
    category: Rights
    citation: § 1798.121, 1798.135(c)(2)
    article: "1798.121"
    kind: duty
    severity: medium
    # Only a business that goes beyond the uses that § 1798.121(a) permits has to describe it.
    on_silence: ask
    text: The policy tells consumers that they can limit the use and disclosure of their sensitive personal information.
    question: Is sensitive information used beyond what the Act permits, and if so are consumers told that they can limit that?
    satisfied_when: The right to limit is described, or the policy explains that no use of sensitive information gives rise to it.
    violated_when: Sensitive information is put to further uses and consumers are told that they cannot limit them.
    fix: You can tell us, through [link], to use and disclose your sensitive personal information only as needed to serve you.
    cues:
      - [limit, restrict]
      - [sensitive]
      - [right, request, ask, entitled, you can, you may]
    references: [request-methods]
    aliases: ["c3pa:description_of_right_to_limit_use_of_pi"]

  - id: right-non-discrimination
    title: No discrimination for using these rights
    category: Rights
    citation: § 1798.125, 1798.130(a)(5)(A)
    article: "1798.125"
    kind: duty
    severity: medium
    text: The policy tells consumers that they will not be discriminated or retaliated against for exercising their privacy rights.
    question: Are consumers told that using their rights will not be held against them?
    satisfied_when: The right is stated, or the business promises not to refuse service, charge more or serve worse on that account.
    violated_when: Consumers who use their rights are penalised, other than by a difference that reflects the value of their data.
    fix: We will not treat you worse, or retaliate against you, because you use any of these rights.
    cues:
      - [discriminate, discrimination, discriminatory, retaliate, retaliation, price, rate, deny, penalize, treat]
      - [exercise, rights]
      - [not, never, "no", nor, without, free from, prohibit]
    aliases: ["c3pa:description_of_right_to_non_discrimination_on_exercising_rights"]

  - id: request-methods
    title: How to make a request
    category: Requests and updates
    citation: § 1798.130(a)(1), 1798.130(a)(5)(A)
    article: "1798.130"
    kind: duty
    severity: high
    text: The policy tells consumers how to submit a request to exercise their rights.
    question: How can a consumer submit a request, and are there as many ways as this business must offer?
    satisfied_when: >-
      A way to submit requests is given, such as a toll-free number, a web form or an email address. Check the number of
      ways yourself: most businesses need two, one a toll-free number, but an email address can do for one that is wholly
      online and deals with the consumer directly.
    violated_when: The business takes no requests, or takes them only in a way that is made to deter.
    fix: To use your rights, call us free on [number] or fill in the form at [address].
    aliases: ["c3pa:methods_to_exercise_rights"]

  - id: last-updated
    title: The policy is kept up to date
    category: Requests and updates
    citation: § 1798.130(a)(5); 11 CCR § 7011(e)(4)
    article: "1798.130"
    kind: duty
    severity: low
    text: The policy shows when it was last updated, or how it is kept up to date.
    question: When was the policy last updated, and was that in the last 12 months?
    satisfied_when: >-
      An effective or revision date is given, or the policy says how updates are made and dated. Check the date yourself:
      the Act asks for an update every 12 months.
    violated_when: The policy says that it is not kept current, or that changes are neither dated nor published.
    fix: Last updated on [date]. We review and update this policy at least every 12 months.
    aliases: ["c3pa:updated_privacy_policy"]
