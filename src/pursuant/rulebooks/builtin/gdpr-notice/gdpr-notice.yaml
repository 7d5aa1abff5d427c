format: 1
id: gdpr-notice
version: "2"
title: GDPR privacy notice
edition: Regulation (EU) 2016/679, Articles 13, 14 and 26(2), as in force at the end of 2026
description: >-
  What a privacy notice has to tell people. "Satisfied" means that the notice gives the information, not that the
  practice it describes is lawful. A bare mention is "partial" where the law wants more. A duty that holds only
  sometimes is a question until the notice shows that it applies. Not checked: when and how clearly the notice is given,
  a later notice of a new purpose (Articles 13(3) and 14(4)), and that the right to object stands apart (Article 21(4)).
  The wording and the examples are model-written.
document_type:
  name: privacy notice
  terms: [privacy policy, privacy notice, privacy statement, your privacy, your personal, your data, your information,
          we collect, we may collect, not collect, collects, collected, personal information, personally identifiable,
          information about you, cookies]

requirements:
  - id: controller-identity
    title: Who the controller is
    category: Controller
    citation: Art. 13(1)(a), 14(1)(a)
    article: "13"
    severity: high
    text: The notice names the organisation or person that is responsible for the processing.
    question: Who is the controller?
    satisfied_when: >-
      The company or person behind the service or the notice is named, even in passing. The name of a product alone is
      only partly enough.
    violated_when: The notice refuses to say who is responsible.
    fix: "[Legal name], of [address], decides how and why your personal data is used, and is its controller."
    cues:
      - [controller, operated by, operates, run by, owned by, owner, provided by, built, developed, published by,
         responsible for, refers to, trading as]
      - [ltd, limited, inc, llc, gmbh, corporation, plc, company, registered]
    aliases: ["gdpr200:controller_name"]

  - id: controller-contact
    title: How to reach the controller
    category: Controller
    citation: Art. 13(1)(a), 14(1)(a)
    article: "13"
    severity: high
    text: The notice gives contact details for the controller.
    question: How can a person contact the controller?
    satisfied_when: An email address, postal address, telephone number or contact form is given.
    violated_when: The notice says that the controller cannot be contacted.
    elements:
      - name: an address, a number or a form
        applies_if: [contact us, contact me, contact the, contact information, contact details, get in touch, reach us]
        terms: ["@", email, e-mail, mailto, phone, telephone, tel, call, fax, form, portal, ticket, help center,
                help centre, chat, contact|support ... page|link|button, http, https, www, com, org, net, address,
                by post, by mail, street, road, avenue, lane, suite, floor, box, registered office, +, write to, letter,
                attn, attention, office at, toll free, ring, WhatsApp]
    fix: You can reach us at [email address] or by post at [address].
    cues:
      - [contact, reach, write to, get in touch, question]
      - [email, e mail, address, phone, telephone, com, form]
    aliases: ["gdpr200:controller_contact"]

  - id: representative
    title: The representative in the Union
    category: Controller
    citation: Art. 13(1)(a), 14(1)(a), 27
    article: "13"
    severity: medium
    on_silence: ask
    applies_if: [Inc, LLC, Pty, Pte, Pvt, United States, USA, U.S., Canada, Mexico, Brazil, Argentina, China, Hong Kong,
                 Taiwan, Japan, Korea, Singapore, India, Pakistan, Vietnam, Indonesia, Malaysia, Thailand, Philippines,
                 Australia, New Zealand, Israel, Turkey, Türkiye, Russia, Ukraine, Belarus, Serbia,
                 United Arab Emirates, Dubai, Saudi Arabia, South Africa, Nigeria, United Kingdom, England, Scotland,
                 London, Switzerland, Alabama, Arizona, California, Colorado, Connecticut, Delaware, Florida, Illinois,
                 Indiana, Maryland, Massachusetts, Michigan, Minnesota, Missouri, Nevada, New Jersey, New York,
                 North Carolina, Ohio, Oregon, Pennsylvania, Tennessee, Texas, Utah, Virginia, Washington, Wisconsin,
                 Wyoming, San Francisco, Los Angeles, Seattle, Chicago, Boston]
    applies_in: [controller-identity, controller-contact]
    applies_unless: [Austria, Belgium, Bulgaria, Croatia, Cyprus, Czech, Czechia, Denmark, Estonia, Finland, France,
                     Germany, Greece, Hungary, Iceland, Ireland, Italy, Latvia, Liechtenstein, Lithuania, Luxembourg,
                     Malta, Netherlands, Norway, Poland, Portugal, Romania, Slovakia, Slovenia, Spain, Sweden, Dublin,
                     Amsterdam, Berlin, Paris, GmbH, B.V., S.p.A., S.r.l., SARL, established in the EU,
                     established in the European]
    text: The notice names the controller's representative in the European Union.
    question: Is the controller established outside the Union, and if so who is its representative there?
    satisfied_when: >-
      A representative in the EU or EEA is named, with a way to reach them. A controller that is established in the
      Union needs none.
    violated_when: The controller is outside the Union and says that it has appointed no representative.
    fix: Our representative in the European Union is [name], at [postal address] and [email address].
    cues:
      - [representative, represented]
      - [eu, eea, european, europe, union, article 27]
    references: [controller-identity]

  - id: joint-controllers
    title: What joint controllers have agreed
    category: Controller
    citation: Art. 26(2)
    article: "26"
    severity: medium
    on_silence: ask
    applies_if: [are|is|act as ... joint controller|joint data controller|jointly responsible]
    text: The notice explains how joint controllers divide their responsibilities.
    question: Does anyone else decide with the controller how the data is used, and if so who is responsible for what?
    satisfied_when: >-
      The notice says which controller does what, such as informing people and answering their requests, or links to a
      summary of the arrangement. Saying only that there are joint controllers is partly enough.
    violated_when: There are joint controllers, and the notice declines to say what they have agreed.
    elements:
      - name: who is responsible for what
        applies_if: [joint, jointly]
        unless: [no joint, not ... joint|jointly]
        terms: [responsible for ... while|whereas|and, answer|handle|deal with|respond ... request|rights,
                contact point, point of contact, either, each of, essence, summary,
                arrangement|agreement|addendum ... available|found|read|request|http|https|www]
    fix: >-
      We and [name] are joint controllers for [processing]. We have agreed that [who] informs you and answers your
      requests. You can use your rights against either of us.
    cues:
      - [joint controller, jointly responsible, joint responsibility, article 26, art 26]
    references: [controller-identity]

  - id: dpo-contact
    title: How to reach the data protection officer
    category: Controller
    citation: Art. 13(1)(b), 14(1)(b)
    article: "13"
    severity: medium
    on_silence: ask
    applies_if: [our data protection officer, our dpo, appointed a data protection officer,
                 designated a data protection officer]
    text: The notice gives contact details for the data protection officer, if there is one.
    question: Is there a data protection officer, and how are they reached?
    satisfied_when: A data protection officer or privacy officer is named with a way to reach them.
    violated_when: There is such an officer, but their contact details are withheld.
    fix: Our data protection officer can be reached at [email address].
    cues:
      - [data protection officer, dpo, privacy officer]
    aliases: ["gdpr200:dpo_contact"]

  - id: data-categories
    title: What data is processed
    category: Processing
    citation: Art. 14(1)(d)
    article: "14"
    severity: high
    on_silence: ask
    applies_if: [collect|obtain|receive|get|acquire|buy
                   ... from third parties|from a third party|from other sources|from our partners,
                 collect|obtain|receive|get|acquire|buy
                   ... from partners|from business partners|from data brokers|indirectly, from third party sources,
                 from public sources, from publicly available, from public records, from social networks,
                 from social media, from your employer, from credit reference]
    text: The notice says which kinds of personal data are collected or processed.
    question: Is any data obtained from somewhere other than the person, and if so which kinds?
    satisfied_when: Kinds of data are listed, such as name, email, location or device data, or the notice says that none is collected.
    violated_when: The notice claims any data at all and declines to say which.
    fix: "We process these kinds of personal data: [list]."
    aliases: ["gdpr200:data_categories"]

  - id: purposes
    title: Why the data is processed
    category: Processing
    citation: Art. 13(1)(c), 14(1)(c)
    article: "13"
    severity: high
    text: The notice says what the personal data is used for.
    question: For which purposes is the data processed?
    satisfied_when: The purposes of collecting, using or sharing data are stated.
    violated_when: The notice claims the freedom to use the data for any purpose whatever.
    fix: We use your personal data to [list each purpose].
    aliases: ["gdpr200:processing_purpose"]

  - id: legal-basis
    title: The legal basis
    category: Processing
    citation: Art. 13(1)(c), 14(1)(c)
    article: "13"
    severity: high
    text: The notice gives the legal basis for the processing.
    question: On which legal ground is the data processed?
    satisfied_when: >-
      The processing is said to rest on consent, a contract, a legal obligation, vital interests, a public task or
      legitimate interests. A ground for only one purpose among many is partly enough. Saying that use of the service is
      agreement to the notice, or that data is kept or disclosed when the law requires, gives no basis.
    violated_when: The notice says that no legal basis is needed.
    elements:
      - name: which ground of Article 6(1) the processing rests on
        terms: [legitimate interest, legitimate business interest, legitimate commercial interest, vital interest,
                public task, official authority, task|processing ... public interest, Article 6, Art. 6, Article 9,
                Art. 9, contractual necessity, pre-contractual,
                legal basis|legal bases|lawful basis|lawful bases|legal ground|lawful ground
                  ... contract|obligation|duty|your consent|given consent|their consent, basis consent,
                we ... consent as our|consent as the,
                we rely|we will rely|we may rely|we also rely ... consent|contract|obligation,
                necessary|need|in order|because
                  ... perform|performance|fulfil|fulfill|fulfilment|fulfillment|execute|enter into
                  ... contract|agreement with you, process ... to perform|to fulfil|to fulfill|under ... contract,
                process ... necessary|need|required ... legal obligation, because we have a legal obligation,
                process
                  ... with your consent|have your consent|you have consented|given your consent|given us your consent,
                only with your consent, only if you consent, basis is|bases are ... consent|contract|obligation,
                based on|basis of|rests on ... your consent|a contract|the contract|our contract|legal obligation,
                based on consent, basis of consent, legal basis|legal ground ... performance, our interest,
                justified interest]
    fix: For [purpose] we rely on [your consent / our contract with you / a legal duty / our legitimate interests].
    cues:
      - [legal basis, lawful basis, legal ground, consent, contract, legal obligation, legitimate interest, vital
         interest, public interest]
      - [process, use, collect, rely]
    aliases: ["gdpr200:legal_basis_for_processing"]

  - id: legitimate-interests
    title: Which legitimate interests
    category: Processing
    citation: Art. 13(1)(d), 14(2)(b)
    article: "13"
    severity: medium
    on_silence: ask
    applies_if: [legitimate interest, legitimate business interest]
    text: Where processing rests on legitimate interests, the notice says what those interests are.
    question: Does any processing rest on legitimate interests, and which are they?
    satisfied_when: >-
      An interest of the controller or a third party is named, such as preventing fraud or defending its rights. Citing
      "legitimate interests" alone is only partly enough.
    violated_when: The notice relies on legitimate interests and declines to say which.
    elements:
      - name: what the interests are
        applies_if: [legitimate interest, legitimate business interest, legitimate commercial interest]
        terms: [interest
                  ... fraud|abuse|misuse|security|secure|safe|safety|protect|defend|defence|defense|claims|enforce,
                interest
                  ... improve|develop|research|analyse|analyze|analysis|analytics|statistics|understand|measure|optimise,
                interest ... marketing|advertise|promote|personalise|personalize|communicate|respond|support|optimize,
                interest
                  ... operate|running|provide|maintain|manage|administer|stability|debt|recover|grow|prevent|detect,
                fraud|abuse|misuse|security|secure|safe|safety|protect|defend|defence|defense|claims|enforce
                  ... legitimate,
                improve|develop|research|analyse|analyze|analysis|analytics|statistics|understand|measure|optimise
                  ... legitimate,
                marketing|advertise|promote|personalise|personalize|communicate|respond|support|optimize ... legitimate,
                operate|running|provide|maintain|manage|administer|stability|debt|recover|grow|prevent|detect
                  ... legitimate, interest ... namely|such as|include|for example|e.g.|above|below, interest in,
                these|those|such ... legitimate, interest to, interest ... so as to|in order to|being to|is to|are to,
                which is a legitimate, purposes ... legitimate]
    fix: Where we rely on legitimate interests, they are [list].
    cues:
      - [legitimate interest, legitimate business, our interest]
      - [fraud, security, protect, defend, improve, marketing]
    aliases: ["gdpr200:legitimate_interests_for_processing"]

  - id: data-source
    title: Where the data comes from
    category: Processing
    citation: Art. 14(2)(f)
    article: "14"
    severity: medium
    on_silence: ask
    applies_if: [collect|obtain|receive|get|acquire|buy
                   ... from third parties|from a third party|from other sources|from our partners,
                 collect|obtain|receive|get|acquire|buy
                   ... from partners|from business partners|from data brokers|indirectly, from third party sources,
                 from public sources, from publicly available, from public records, from social networks,
                 from social media, from your employer, from credit reference]
    text: The notice says where the personal data is obtained from.
    question: Is any data obtained from somewhere other than the person, and from where?
    satisfied_when: A source is stated, such as partners, social networks, an employer or public records.
    violated_when: The notice declines to say where data comes from.
    fix: We also receive personal data about you from [sources, saying which are public].
    aliases: ["gdpr200:source_of_data"]

  - id: retention
    title: How long data is kept
    category: Processing
    citation: Art. 13(2)(a), 14(2)(a)
    article: "13"
    severity: high
    text: The notice says for what limited period personal data is kept, or how that period is decided.
    question: How long is the data kept?
    satisfied_when: >-
      A period, an end point or the criteria for keeping data are given. "As long as necessary" for the purposes, for
      the law or for disputes, with nothing to say how long that is, is only partly enough.
    violated_when: Data is kept for ever or for as long as the controller pleases, with no criteria.
    elements:
      - name: a period, or the criteria that decide it
        terms: [hour, day, week, month, retain|retention|keep|kept|store|hold|held|period|after ... year, year after,
                year from, year following,
                retain|retention|keep|kept|store|hold|held ... until|duration of|lifetime of|life of|end of, criteria,
                criterion, factors, determine|decide|deciding|setting ... period|how long|retention,
                retention|period|how long|length of time ... depend|vary|consider|take into account,
                as long as|so long as|while
                  ... account|you use|you are|you remain|you have|you continue|relationship|contract|subscription,
                delete|erase|remove|anonymise|anonymize|destroy
                  ... when you|once you|after you|as soon as|end of|uninstall|upon closure,
                when you|once you|after you|if you ... close|cancel|leave|uninstall|unsubscribe|withdraw|delete your
                  ... delete|erase|remove, limitation period, statute of limitations, statutory ... period, tax,
                accounting law|accounting rules|accounting purposes, retention schedule,
                not store|not retain|not keep|never store|never keep ... any|personal|your data|your information,
                no data|no personal|nothing ... stored|kept|retained, until, remain|stay|archive ... year,
                regard to ... sensitivity|nature|risk]
    fix: We keep [kind of data] for [period], and then delete it.
    cues:
      - [retain, retention, keep, kept, store, hold, held]
      - [as long as, no longer than, period, day, month, year, until]
      - [for ever, forever, indefinitely, indefinite, permanently, perpetuity, unlimited, never deleted]
    aliases: ["gdpr200:data_retention_period"]

  - id: obligation-to-provide
    title: Whether data must be provided
    category: Processing
    citation: Art. 13(2)(e)
    article: "13"
    severity: medium
    on_silence: ask
    applies_if: [you must provide, you have to provide, you need to provide, you are required to provide,
                 require you to ... provide|give|supply, mandatory fields, required fields]
    text: The notice says whether people have to provide their data, and what happens if they do not.
    question: Is providing the data required by law or contract, and what follows from refusing?
    satisfied_when: Data is called required or optional, and the notice says what follows from withholding what is required.
    violated_when: The notice declines to say which data is required.
    elements:
      - name: what follows if required data is not given
        applies_if: [required, must, mandatory, obliged, obligatory, compulsory, have to]
        unless: [not required, not obliged, no obligation, not mandatory]
        terms: [not provide, don't provide, not give, don't give, not supply, not share, not to provide, not to give,
                not to share, withhold, fail|refuse|refusal|decline ... provide|give|supply|share|disclose,
                without ... cannot|can't|unable|not be able|not possible|impossible|won't|will not,
                cannot|can't|unable|not be able|not possible|impossible|won't ... without|unless, otherwise,
                consequence,
                required|must|mandatory|need|have to
                  ... in order to|to use|to create|to register|to open|to enter into|so that,
                required|mandatory|obligatory|must ... cannot|unable|or we|or the|failing which, without it,
                without them, absence of]
    fix: You must give us [data] so that we can [purpose]. Without it we cannot [consequence].
    aliases: ["gdpr200:mandatory_data_disclosure"]

  - id: automated-decisions
    title: Automated decisions and profiling
    category: Processing
    citation: Art. 13(2)(f), 14(2)(g)
    article: "13"
    severity: medium
    on_silence: ask
    applies_if: [we use automated decision, we make automated decisions, automatically reject, automatically refuse,
                 automatically decline, credit scoring, without human involvement]
    text: The notice says whether decisions are made by automated means, including profiling.
    question: Are there automated decisions or profiling, and if so with what logic and effect?
    satisfied_when: >-
      Automated decisions are ruled out, or are described with their logic and their consequences for the person. Saying
      only that they are made is partly enough.
    violated_when: Automated decisions are made and any explanation of them is refused.
    elements:
      - name: the logic of the automated decisions
        applies_if: [we use automated, we make automated, automated decision, automatic decision,
                     automated individual decision, decided automatically, automatically decide, automatically reject,
                     automatically rejected, automatically refuse, automatically decline, automatically approve,
                     credit scoring, algorithm decides, solely automated, without human]
        unless: [no automated, no automatic, no decision, no solely, no profiling, not use, don't use, not make,
                 don't make, not engage, not carry out, not conduct, not perform, not take, not subject, not be subject,
                 not to be subject, not being subject, not involve, not apply, not employ, not rely, not used, never,
                 neither, refrain, right to object,
                 right to opt out]
        terms: [logic, based on your, based on the, based on information, based on data, basis of your, factors,
                criteria, takes into account, take into account, considers, weighs, compares, analyses, analyzes,
                looks at, checks, score, calculated from, patterns, rules, such as, using your]
      - name: their significance and consequences for the person
        applies_if: [we use automated, we make automated, automated decision, automatic decision,
                     automated individual decision, decided automatically, automatically decide, automatically reject,
                     automatically rejected, automatically refuse, automatically decline, automatically approve,
                     credit scoring, algorithm decides, solely automated, without human]
        unless: [no automated, no automatic, no decision, no solely, no profiling, not use, don't use, not make,
                 don't make, not engage, not carry out, not conduct, not perform, not take, not subject, not be subject,
                 not to be subject, not being subject, not involve, not apply, not employ, not rely, not used, never,
                 neither, refrain, right to object,
                 right to opt out]
        terms: [consequence, effect, affect, impact, significance, result, outcome, mean, lead to, refuse, refusal,
                decline, reject, deny, denied, block, suspend, close, higher, lower, price, rate, eligible, eligibility,
                whether]
    fix: We use automated processing to decide [what], based on [logic]. This can mean [effect]. You may ask a person to review it.
    cues:
      - [automated, automatically, profiling, algorithm]
      - [decision, decide]
    aliases: ["gdpr200:automated_decision_making"]

  - id: recipients
    title: Who receives the data
    category: Sharing
    citation: Art. 13(1)(e), 14(1)(e)
    article: "13"
    severity: high
    text: The notice names the recipients of personal data, or their categories.
    question: Who is the data disclosed to?
    satisfied_when: Recipients or kinds of recipient are given, or the notice says that data is shared with nobody.
    violated_when: Data may go to anyone at all, and the notice declines to say who.
    fix: We share personal data with [recipients or kinds of recipient].
    aliases: ["gdpr200:data_recipients"]

  - id: international-transfers
    title: Transfers abroad
    category: Sharing
    citation: Art. 13(1)(f), 14(1)(f)
    article: "13"
    severity: high
    on_silence: ask
    applies_if: [transfer|store|host|process|server|send
                   ... in the United States|to the United States|in the USA|to the USA,
                 transfer|store|host|process|server|send
                   ... outside the EEA|outside of the EEA|outside the EU|outside the European|outside Europe,
                 transfer|store|host|server|send
                   ... other countries|outside your country|abroad|overseas|worldwide|around the world, third country]
    applies_unless: [if you are outside, if you live outside, if you are located outside, users outside,
                     residents outside]
    text: The notice says whether personal data is transferred to other countries, and with what safeguards.
    question: Does data leave the European Economic Area, and under which safeguard?
    satisfied_when: >-
      Transfers out of the European Economic Area are ruled out, or the notice names the adequacy decision or the
      safeguard that covers them and says how to get a copy of the safeguard. Naming countries, or promising
      "appropriate safeguards", is only partly enough.
    violated_when: Data is sent abroad expressly without any safeguard.
    elements:
      - name: the adequacy decision or the safeguard that covers the transfer
        applies_if: [outside, abroad, overseas, international, internationally, third country, other countries,
                     another country, other jurisdictions, any country, worldwide, around the world, globally,
                     cross-border, the US, United States, USA, U.S., Canada, Mexico, Brazil, Argentina, China,
                     Hong Kong, Taiwan, Japan, Korea, Singapore, India, Pakistan, Vietnam, Indonesia, Malaysia,
                     Thailand, Philippines, Australia, New Zealand, Israel, Turkey, Türkiye, Russia, Ukraine, Belarus,
                     Serbia, United Arab Emirates, Dubai, Saudi Arabia, South Africa, Nigeria]
        unless: [not transfer|don't transfer|never transfer|not be transferred|no transfer|no data is transferred
                   ... outside|abroad|third countries|other countries|overseas,
                 not send|not sent|not stored|not processed|not hosted|not go|never go
                   ... outside|abroad|third countries, not leave|never leave|no data leaves,
                 only|solely|exclusively|stays|remains ... in the EU|in the EEA|in the European|in Europe,
                 only|solely|exclusively|stays|remains
                   ... within the EU|within the EEA|within the European|within Europe]
        terms: &safeguards
          [adequacy, deemed adequate, as adequate, deemed to provide, recognised by the European Commission,
           recognized by the European Commission, European Commission has, Data Privacy Framework, DPF,
           standard contractual, contractual clauses, model clauses, model contract, standard clauses,
           standard data protection clauses, SCC, SCCs, binding corporate rules, BCR, BCRs, approved code of conduct,
           certification mechanism, Article 45, Art. 45, Article 46, Art. 46, Article 47, Article 49, Art. 49,
           derogation, explicit consent, transfer ... necessary for the performance]
      - name: the safeguard on which an exception to "no transfers" rests
        applies_if: [not transfer|not be transferred|no transfer ... unless|except|without]
        terms: *safeguards
      - name: how to get a copy of the safeguards
        applies_if: [standard contractual, contractual clauses, model clauses, standard data protection clauses, SCC,
                     SCCs, binding corporate rules, BCR, BCRs]
        terms: [copy, copies, on request, upon request, contact, ask us, write to, email, available, obtain, found,
                find, view, see, here, link, http, https, www, learn more, more information, further information,
                details]
    fix: We transfer personal data to [countries] under [adequacy decision or safeguard]. Ask us for a copy.
    cues:
      - [transfer, stored in, located in, processed in, hosted in]
      - [country, outside, abroad, overseas, international, jurisdiction, united states, eea, standard contractual]
    aliases: ["gdpr200:third_country_transfers"]

  - id: right-access
    title: Right of access
    category: Rights
    citation: Art. 13(2)(b), 14(2)(c)
    article: "13"
    severity: high
    text: The notice tells people that they can ask to see the personal data held about them.
    question: Are people told that they can access their data?
    satisfied_when: People can request, view or get a copy of their data.
    violated_when: Access to the data is refused.
    elements:
      - name: that people can see their data, or get a copy
        terms: [right of access, right to know, subject access, access request, Article 15, Art. 15, rights ... access,
                you can|you may|right|entitled|request|ask
                  ... know|find out|informed|confirm|obtain|download|export|details|information about,
                give you|provide you|send you|tell you ... access|copy|what|whether,
                you can|you may|you are able|users can|users may|enable you|allow you
                  ... access your|access to your|access the|access to the|view|see|review|inspect, you can access,
                you may access, entitled|request|ask|contact us ... access|copy|view|see|review|look at, copy of your,
                copy of what, copy of the ... data|information, download|export ... data|information, see what, see and]
    fix: You can ask us for a copy of the personal data that we hold about you.
    cues:
      - [access, copy, know what, see what]
      - [right, request, ask, entitled, you can, you may, contact us]
    aliases: ["gdpr200:right_to_access"]

  - id: right-rectification
    title: Right to correction
    category: Rights
    citation: Art. 13(2)(b), 14(2)(c)
    article: "13"
    severity: high
    text: The notice tells people that they can have their personal data corrected.
    question: Are people told that they can correct their data?
    satisfied_when: People can correct, update or complete their data, or ask for that.
    violated_when: Correction of the data is refused.
    fix: You can ask us to correct personal data that is wrong or incomplete.
    cues:
      - [rectify, rectification, correct, correction, update, amend, inaccurate]
      - [right, request, ask, entitled, you can, you may, contact us]
    aliases: ["gdpr200:right_to_rectification"]

  - id: right-erasure
    title: Right to erasure
    category: Rights
    citation: Art. 13(2)(b), 14(2)(c)
    article: "13"
    severity: high
    text: The notice tells people that they can have their personal data deleted.
    question: Are people told that they can have their data deleted?
    satisfied_when: >-
      People can delete their data or account, or ask for that. A promise to delete only what children have given is
      partly enough.
    violated_when: Deletion is refused in all cases.
    elements:
      - name: a right for everyone, and not only for children's data
        applies_if: [child, children, minor, parent, under the age]
        terms: [request erasure, forgotten, Article 17, Art. 17, right|entitled ... delete|deletion|erase|remove|cancel,
                delete|deletion|erase|remove|wipe
                  ... your personal|your data|your information|your account|your profile|about you,
                your personal|your data|your information|your account ... be deleted|be erased|be removed,
                you can|you may|users can|users may ... delete|erase|remove ... data|information|account]
    fix: You can ask us to delete your personal data.
    cues:
      - [erase, erasure, delete, deletion, remove, forgotten]
      - [right, request, ask, entitled, you can, you may, contact us]
    aliases: ["gdpr200:right_to_erasure"]

  - id: right-restriction
    title: Right to restriction
    category: Rights
    citation: Art. 13(2)(b), 14(2)(c)
    article: "13"
    severity: medium
    text: The notice tells people that they can have the processing of their data restricted.
    question: Are people told that they can restrict processing?
    satisfied_when: People can ask for processing to be restricted, limited, blocked or suspended.
    violated_when: Restriction is refused in all cases.
    fix: You can ask us to restrict what we do with your personal data.
    cues:
      - [restrict, restriction, limit, block, suspend, freeze]
      - [processing, use of]
      - [right, request, ask, entitled, you can, you may, contact us]
    aliases: ["gdpr200:right_to_restrict"]

  - id: right-objection
    title: Right to object
    category: Rights
    citation: Art. 13(2)(b), 14(2)(c)
    article: "13"
    severity: high
    text: The notice tells people that they can object to the processing of their data.
    question: Are people told that they can object to processing?
    satisfied_when: >-
      People can object to processing, direct marketing included. A link to unsubscribe from emails is only partly
      enough.
    violated_when: Objections are refused in all cases.
    elements:
      - name: a right to object that goes beyond unsubscribing
        terms: [right|entitled ... object|objection|oppose|opposition,
                object|objection|oppose ... processing|use|using|marketing|profiling|treatment|collection,
                stop|cease|not to ... process|using your|our use, opt out of the processing, opt out of processing,
                opt out of our processing, Article 21, Art. 21]
    fix: You can object to our use of your personal data, and to direct marketing at any time.
    cues:
      - [object, objection, oppose, opt out]
      - [right, request, ask, entitled, you can, you may, contact us]
    aliases: ["gdpr200:right_to_object"]

  - id: right-portability
    title: Right to portability
    category: Rights
    citation: Art. 13(2)(b), 14(2)(c)
    article: "13"
    severity: medium
    text: The notice tells people that they can take their data with them in a portable format.
    question: Are people told that they can port their data?
    satisfied_when: People can get their data in a machine-readable form, or have it sent to another provider.
    violated_when: Export or transfer of the data is refused.
    fix: You can ask for your data in a machine-readable file, or have us send it to another provider.
    cues:
      - [portability, portable, machine readable, export, another controller]
      - [right, request, ask, entitled, you can, you may, contact us]
    aliases: ["gdpr200:right_to_portability"]

  - id: right-withdraw-consent
    title: Right to withdraw consent
    category: Rights
    citation: Art. 13(2)(c), 14(2)(d)
    article: "13"
    severity: high
    on_silence: ask
    applies_if: [based on your consent, basis of your consent, rely on your consent, rely on consent, with your consent,
                 with your permission, you have given ... consent, you consent to,
                 you hereby|you expressly|you explicitly|you freely ... consent,
                 you are giving|you are indicating|you give ... consent, your consent to]
    text: Where processing rests on consent, the notice tells people that they can withdraw it at any time.
    question: Does any processing rest on consent, and are people told that they can withdraw it?
    satisfied_when: People are told that they can withdraw consent at any time, and that what was done before stays lawful.
    violated_when: Consent is said to be irrevocable.
    elements:
      - name: that consent can be withdrawn at any time
        terms: [any time, anytime, any moment, any point, any stage, all times, whenever, always]
      - name: that earlier processing stays lawful
        terms: [lawful, lawfulness, lawfully, legality, unlawful, not affect, without affecting, won't affect,
                no effect, unaffected, prejudice, before, prior, earlier, already, previous, past, future,
                going forward, retroactive, retrospective, up to, until]
    fix: You can withdraw your consent at any time. What we did before then stays lawful.
    cues:
      - [withdraw, revoke, take back, change your mind]
      - [consent, permission]
    aliases: ["gdpr200:right_to_withdraw_consent"]

  - id: right-complaint
    title: Right to complain to an authority
    category: Rights
    citation: Art. 13(2)(d), 14(2)(e)
    article: "13"
    severity: high
    text: The notice tells people that they can complain to a data protection authority.
    question: Are people told that they can complain to a supervisory authority?
    satisfied_when: People are told that they can take a complaint to a regulator.
    violated_when: People are told that they may not go to a regulator.
    elements:
      - name: that the complaint can go to a supervisory authority
        terms: [authority, authorities, regulator, regulatory, supervisory, supervisor, commissioner, commission,
                ombudsman, inspectorate, agency, board, office, DPA, ICO, CNIL, AEPD, Garante, Datatilsynet, Autoriteit]
    fix: You can complain to the data protection authority where you live or work.
    cues:
      - [complain, complaint, lodge]
      - [authority, regulator, commissioner, ico]
    aliases: ["gdpr200:right_to_lodge_complaint"]
