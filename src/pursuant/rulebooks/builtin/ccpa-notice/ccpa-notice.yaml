# Model-written. No lawyer has reviewed it.
format: 1
id: ccpa-notice
version: "2"
title: CCPA privacy policy
edition: >-
  California Consumer Privacy Act, Civil Code § 1798.100 and following, with its regulations (11 CCR § 7011) as in force
  on 1 January 2026
description: >-
  What a business's privacy policy has to tell California consumers. "Satisfied" means that the policy gives the
  information, not that it is true or that the practice is lawful. A bare mention is "partial" where the law wants more.
  A duty that holds only sometimes is a question until the policy shows that it applies. Not checked: whether the Act
  applies to the business, the policy's format and placement, notices of financial incentives, the request metrics of
  large businesses, and that recipients are given category by category. The wording and the examples are model-written.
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
    satisfied_when: >-
      Categories or kinds of information are listed, such as identifiers, purchases, internet activity or location, and
      the list is said to cover the last 12 months.
    violated_when: The policy claims any information at all and declines to say which.
    elements:
      - name: the categories themselves
        terms: [identifier, name, email, address, contact, customer records, commercial, purchase, transaction, payment,
                financial, internet, network activity, browsing, usage, device, cookie, geolocation, location,
                biometric, audio, visual, sensory, professional, employment, education, inference, demographic,
                characteristics, classification, sensitive, account, profile, none, never, neither, nor, nothing, don't,
                doesn't, haven't, hasn't, won't, above, below, table, chart, listed, these categories, those categories,
                same categories, all categories, all of the categories, each category, each of the categories,
                foregoing, do not, does not, did not, have not, has not, will not, is not, are not, was not, were not,
                no personal, no information, no data, no category, not collect]
      - name: that the list covers the last 12 months
        terms: [12 months, twelve months, 12-month, twelve-month, last|past|preceding|previous|prior ... year]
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
    on_silence: ask
    text: The policy says how long each category of personal information is kept, or by which criteria that is decided.
    question: How long is the information kept? If the policy does not say, a separate notice at collection must.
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
    satisfied_when: >-
      The categories sold are listed, or the policy says that nothing is sold. Saying only that information may be sold
      is partly enough.
    violated_when: The policy declines to say whether or what the business sells.
    elements:
      - name: which categories were sold, or that none were
        terms: [identifier, name, email, address, contact, customer records, commercial, purchase, transaction, payment,
                financial, internet, network activity, browsing, usage, device, cookie, geolocation, location,
                biometric, audio, visual, sensory, professional, employment, education, inference, demographic,
                characteristics, classification, sensitive, account, profile, none, never, neither, nor, nothing, don't,
                doesn't, haven't, hasn't, won't, above, below, table, chart, listed, these categories, those categories,
                same categories, all categories, all of the categories, each category, each of the categories,
                foregoing, do not, does not, did not, have not, has not, will not, is not, are not, was not, were not,
                no personal, no information, no data, no category, not sell, not sold, not share, not rent, no sale,
                no sharing]
    fix: "In the last 12 months we sold [these categories of personal information: list / no personal information]."
    cues:
      - [sell, sold, sale]
      - [right, request, ask, entitled, you can, you may]
    references: [right-opt-out]
    aliases: ["c3pa:categories_of_personal_information_sold"]

  - id: categories-shared
    title: What is shared for advertising
    category: Sale and disclosure
    citation: § 1798.130(a)(5)(C)(i), 1798.115(c)(1)
    article: "1798.130"
    kind: duty
    severity: high
    text: >-
      The policy lists the categories of personal information that the business has shared for targeted advertising, or
      says that it shares none.
    question: >-
      Which categories of personal information were shared for cross-context behavioral advertising in the last 12
      months, if any?
    satisfied_when: >-
      The categories shared for cross-context behavioral advertising are listed, alone or with those sold, or the policy
      says that nothing is shared. A list of what goes to service providers does not answer this.
    violated_when: The policy declines to say whether or what the business shares.
    elements:
      - name: a word on sharing, which is not the same as selling
        terms: [share, shared, sharing, advertising, advertiser, advertisement, ads, marketing]
      - name: which categories were shared, or that none were
        terms: [identifier, name, email, address, contact, customer records, commercial, purchase, transaction, payment,
                financial, internet, network activity, browsing, usage, device, cookie, geolocation, location,
                biometric, audio, visual, sensory, professional, employment, education, inference, demographic,
                characteristics, classification, sensitive, account, profile, none, never, neither, nor, nothing, don't,
                doesn't, haven't, hasn't, won't, above, below, table, chart, listed, these categories, those categories,
                same categories, all categories, all of the categories, each category, each of the categories,
                foregoing, do not, does not, did not, have not, has not, will not, is not, are not, was not, were not,
                no personal, no information, no data, no category, not sell, not sold, not share, not rent, no sale,
                no sharing]
    fix: >-
      In the last 12 months we shared [these categories of personal information: list / no personal information] for
      cross-context behavioral advertising.
    cues:
      - [share, shared, sharing]
      - [cross context, behavioral, targeted advertising, sell, sold]
      - [right, request, ask, entitled, you can, you may]
    references: [categories-sold, right-opt-out]

  - id: categories-disclosed
    title: What is disclosed for a business purpose
    category: Sale and disclosure
    citation: § 1798.130(a)(5)(C)(ii), 1798.115(c)(2); 11 CCR § 7011(e)(1)(H)
    article: "1798.130"
    kind: duty
    severity: high
    text: >-
      The policy lists the categories of personal information that the business has shared or has disclosed for a business
      purpose, or says that there are none.
    question: >-
      Which categories of personal information were disclosed to service providers or contractors in the last 12 months,
      if any?
    satisfied_when: >-
      The categories disclosed to service providers or contractors for a business purpose are identified, apart from
      those sold or shared, or the policy says that there are none. Naming only the recipients, or only what is sold or
      shared for advertising, is partly enough.
    violated_when: The policy declines to say what the business shares or discloses.
    elements:
      - name: which categories were disclosed, or that none were
        terms: [identifier, name, email, address, contact, customer records, commercial, purchase, transaction, payment,
                financial, internet, network activity, browsing, usage, device, cookie, geolocation, location,
                biometric, audio, visual, sensory, professional, employment, education, inference, demographic,
                characteristics, classification, sensitive, account, profile, not disclose, not disclosed, not share,
                not shared, never, no personal, none, nor disclose, above, below, table, chart, listed,
                these categories, those categories, same categories, all categories, all of the categories,
                each category, each of the categories, foregoing]
      - name: a separate list of what goes to service providers or contractors for a business purpose
        terms: [business purpose, operational purpose, service provider, contractor, vendor, processor, supplier,
                on our behalf, not disclose, not disclosed, never disclose, nor disclose]
    fix: >-
      In the last 12 months we disclosed [these categories of personal information: list / no personal information] to
      service providers and contractors for [business purposes].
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

  - id: minors
    title: Consumers under 16
    category: Sale and disclosure
    citation: 11 CCR § 7011(e)(1)(G), (e)(3)(I); § 1798.120(c)
    article: "1798.120"
    kind: duty
    severity: low
    on_silence: ask
    applies_if: [we sell personal, we sell your, we sell or share, we sell and share, we sold, we have sold,
                 we may sell, we share personal information for cross-context, we shared for cross-context,
                 considered a sale, constitute a sale, count as a sale]
    text: The policy says whether the business knowingly sells or shares the personal information of consumers under 16.
    question: >-
      Does the business sell or share personal information, and if so does it know that any is about consumers under 16?
    satisfied_when: >-
      The policy says whether the business has actual knowledge of such sale or sharing, and if it has, how they or a
      parent opt in. A statement that nothing at all is sold or shared answers it.
    violated_when: >-
      The policy declines to say, or children's information is sold or shared without their or a parent's opt-in.
    elements:
      - name: how those under 16, or their parents, opt in
        applies_if: [we sell|we share|we sold|we may sell|we have actual knowledge
                       ... 16|sixteen|minor|teenager|children]
        unless: [not, "no", none, never, neither, don't]
        terms: [opt in, consent, authorize, authorization, permission]
    fix: We have no actual knowledge that we sell or share the personal information of consumers under 16.
    cues:
      - ["16", sixteen, minor, children]
      - [sell, sale, share]
    references: [categories-sold]

  - id: right-know-collected
    title: Right to know what is collected
    category: Rights
    citation: § 1798.110, 1798.130(a)(5)(A)
    article: "1798.110"
    kind: duty
    severity: high
    text: The policy tells consumers that they can ask what personal information the business has collected about them.
    question: Are consumers told that they can learn, and get a copy of, what was collected?
    satisfied_when: >-
      Consumers can ask for the specific pieces of their information, and for its categories, sources and purposes.
    violated_when: Requests to know or to access are refused in all cases.
    elements:
      - name: the right to the specific pieces of information
        terms: [specific pieces, specific personal, specific information, pieces, copy, copies, access, portable,
                portability, download, obtain, receive]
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
    on_silence: ask
    applies_if: [we sell personal, we sell your, we sell or share, we sell and share, we sold, we have sold,
                 we may sell, we share personal information for cross-context, we shared for cross-context,
                 considered a sale, constitute a sale, count as a sale]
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

  - id: opt-out-link
    title: The opt-out link or signal
    category: Rights
    citation: § 1798.135(c)(2); 11 CCR § 7011(e)(3)(F)
    article: "1798.135"
    kind: duty
    severity: high
    on_silence: ask
    applies_if: [we sell personal, we sell your, we sell or share, we sell and share, we sold, we have sold,
                 we may sell, we share personal information for cross-context, we shared for cross-context,
                 considered a sale, constitute a sale, count as a sale]
    text: The policy gives a "Do Not Sell or Share" link, or says that the business honors opt-out preference signals.
    question: >-
      Does the business sell or share personal information, and if so does the policy say how to opt out, and how
      signals are treated?
    satisfied_when: >-
      The policy says how it treats an opt-out preference signal, such as Global Privacy Control. For a business that
      sells or shares, a "Do Not Sell or Share My Personal Information" or "Your Privacy Choices" link alone is only
      partly enough.
    violated_when: >-
      The business sells or shares, and says that it has no such link or ignores opt-out preference signals. "Do Not
      Track" is not such a signal.
    elements:
      - name: the link or the signal
        terms: [do not sell, privacy choices, link, click, here, http, https, www, toggle, preference signal,
                opt-out signal, global privacy control, GPC, universal opt-out]
      - name: how an opt-out preference signal is treated
        unless: [we do not sell or share, we don't sell or share, we neither sell nor share, we never sell or share,
                 we have not sold or shared]
        terms: [preference signal, opt-out preference, opt-out signal, privacy signal, browser signal, browser-based,
                global privacy, GPC, universal opt-out, global opt-out]
    fix: >-
      To opt out, use our [Do Not Sell or Share My Personal Information] link. We also treat an opt-out preference
      signal, such as Global Privacy Control, as a request to opt out.
    cues:
      - [do not sell or share my, do not sell my, privacy choices, global privacy control, gpc, preference signal]
      - [link, click, signal, browser]
    references: [right-opt-out]

  - id: right-limit
    title: Right to limit the use of sensitive information
    category: Rights
    citation: § 1798.121, 1798.135(c)(2)
    article: "1798.121"
    kind: duty
    severity: medium
    on_silence: ask
    applies_if: [we sell sensitive, we sold sensitive, we share sensitive,
                 we use sensitive personal information to infer, we use sensitive personal information for advertising,
                 we use sensitive personal information for marketing]
    text: The policy tells consumers that they can limit the use and disclosure of their sensitive personal information.
    question: >-
      Is sensitive information used beyond what § 1798.121(a) permits? If so the policy must describe the right to limit
      that, and if not it must say so.
    satisfied_when: >-
      The right to limit is described with a link or another way to use it, or the policy explains that no use of
      sensitive information gives rise to it.
    violated_when: Sensitive information is put to further uses and consumers are told that they cannot limit them.
    elements:
      - name: a link or another way to limit the use
        applies_if: [we sell|we sold|we share ... sensitive, we use sensitive ... infer|advertising|marketing]
        unless: [not ... sensitive, sensitive ... only]
        terms: [limit the use of my, privacy choices, link, click, here, http, https, www, form, settings,
                preference signal, "@"]
    fix: You can tell us, through [link], to use and disclose your sensitive personal information only as needed to serve you.
    cues:
      - [limit, restrict]
      - [sensitive]
      - [right, request, ask, entitled, you can, you may]
    references: [request-methods]
    aliases: ["c3pa:description_of_right_to_limit_use_of_pi"]

  - id: right-automated-decisions
    title: Rights over automated decisions
    category: Rights
    citation: 11 CCR § 7011(e)(2)(F) and (G), 7200(b)
    article: "1798.185"
    kind: duty
    severity: medium
    on_silence: ask
    applies_if: [we use automated decision, we use automated decisionmaking, we use ADMT, we make automated decisions]
    text: >-
      The policy tells consumers that they can opt out of automated decision-making technology and get information about
      its use.
    question: >-
      Does technology make significant decisions about consumers, as on credit, housing, education, jobs or health care?
      If so these rights apply from 1 January 2027.
    satisfied_when: >-
      Both rights are described, or an appeal to a person replaces the opt-out, or the policy says that no such
      technology is used.
    violated_when: >-
      Technology makes significant decisions, and consumers are told that they can neither opt out, appeal nor learn how
      it works.
    elements:
      - name: the right to opt out or to appeal
        unless: [not use, don't use, not make, don't make, not engage, no automated, never]
        terms: [opt out, appeal, human review, object, not be subject, not to be subject]
      - name: the right to learn how the technology was used
        unless: [not use, don't use, not make, don't make, not engage, no automated, never]
        terms: [access, information about, explanation, explain, logic, know, learn]
    fix: >-
      You can opt out of our use of automated decision-making technology for [decision], and can ask how we used it to
      reach a decision about you.
    cues:
      - [automated, admt, algorithm, profiling]
      - [decision, decisionmaking]
    references: [request-methods]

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
    question: How can a consumer submit a request?
    satisfied_when: >-
      Two or more ways to submit requests are given, one of them through the website. An email address alone is enough
      for a business that is wholly online. Post or telephone alone is only partly enough.
    violated_when: The business takes no requests, or takes them only in a way that is made to deter.
    elements:
      - name: a second way to ask, online or by email
        terms: ["@", email, e-mail, mailto, com, org, net, io, privacy at, form, webform, portal, online, website,
                web page, webpage, page, site, link, click, here, http, https, www, settings, dashboard, privacy center,
                app]
    fix: To use your rights, call us free on [number] or fill in the form at [address].
    aliases: ["c3pa:methods_to_exercise_rights"]

  - id: toll-free-number
    title: A toll-free number
    category: Requests and updates
    citation: § 1798.130(a)(1)(A)
    article: "1798.130"
    kind: duty
    severity: medium
    on_silence: ask
    applies_if: [our stores, our retail, our shops, our restaurants, our hotels, our branches, our showrooms,
                 our clinics, our dealerships, physical stores, physical locations, retail locations, in-store purchase]
    text: The policy gives a toll-free telephone number for privacy requests.
    question: >-
      Does the business operate only online, and deal with consumers directly? If not, it must take requests on a
      toll-free number.
    satisfied_when: >-
      Requests can be made on a toll-free number. A business that is wholly online and deals with consumers directly
      needs none.
    violated_when: A business that is not wholly online takes no requests by telephone, or only on a paid line.
    elements:
      - name: that the number is toll-free
        terms: [toll-free, tollfree, free, "800", "833", "844", "855", "866", "877", "888"]
    fix: You can also make a request by calling us toll-free on [number].
    cues:
      - [toll free, call, phone, telephone]
      - [request, rights]
    references: [request-methods]

  - id: verification
    title: How requests are verified
    category: Requests and updates
    citation: 11 CCR § 7011(e)(3)(E)
    article: "1798.130"
    kind: duty
    severity: low
    text: The policy describes how the business verifies the identity of a consumer who makes a request.
    question: How does the business check who is asking?
    satisfied_when: The policy says in general terms how identity is checked, or what the consumer has to provide.
    violated_when: The policy declines to say how requests are verified.
    fix: To verify a request, we match [details that you give us] against our records.
    cues:
      - [verify, verification, confirm, authenticate, match]
      - [identity, who you are, request]
    references: [request-methods]

  - id: authorized-agent
    title: Requests through an agent
    category: Requests and updates
    citation: 11 CCR § 7011(e)(3)(H)
    article: "1798.130"
    kind: duty
    severity: low
    text: The policy explains how an authorized agent can make a request on a consumer's behalf.
    question: Can someone else make a request for the consumer, and how?
    satisfied_when: The policy says that an agent may act, and what the agent must do or show.
    violated_when: Requests from agents are refused.
    fix: An authorized agent can make a request for you in the same ways, with your signed permission.
    cues:
      - [agent, on your behalf, someone else, power of attorney]
    references: [request-methods]

  - id: contact
    title: A contact for questions
    category: Requests and updates
    citation: 11 CCR § 7011(e)(3)(J)
    article: "1798.130"
    kind: duty
    severity: low
    text: The policy gives a contact for questions or concerns about the business's privacy practices.
    question: Whom can a consumer ask about the policy?
    satisfied_when: An email address, telephone number, postal address or form is given for questions or concerns.
    violated_when: The business says that it takes no questions about privacy.
    fix: With any question or concern about this policy, write to [email address] or call [number].
    cues:
      - [question, concern, comment, inquiry, more information]
      - [contact, email, write, call, reach]
    references: [request-methods]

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
      An effective or revision date is given, and it is in the last 12 months. Saying only that the policy may change is
      partly enough.
    violated_when: The policy says that it is not kept current, or that changes are neither dated nor published.
    max_age: 12 months
    fix: Last updated on [date]. We review and update this policy at least every 12 months.
    aliases: ["c3pa:updated_privacy_policy"]
